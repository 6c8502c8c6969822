import type { DecisionContext } from '#libs/domain/decision-context.js';
import { makeBatch, MAX_BATCH, switchCodes } from '#libs/domain/promo/batch.js';
import { definePromoCode, PromoCode, type PromoDefinition } from '#libs/domain/promo/promo-code.js';
import { notFound } from '#libs/domain/refusal.js';
import { mapPage, type Page } from '#projections/paging.js';
import { listPromoCodes } from '#projections/promo-codes/queries.js';
import { Command, Query, type WithRequest } from '../../platform/core/buses.js';
import { CommandRunner } from '../../platform/core/command-runner.js';
import { newId, unguessableCode } from '../../platform/core/ids.js';
import { ReadModels } from '../../platform/core/read-models.js';
import type { Edit, Saved, Tagged } from '../../platform/http/editing.js';
import {
  type BatchSwitch,
  type BatchView,
  type NewBatch,
  type PromoCodesQuery,
  type PromoCodeView,
  promoCodeView,
  taggedPromoCode,
} from './promo-codes.schemas.js';

function current(context: DecisionContext, code: string) {
  const promo = context.read(PromoCode, code);
  return promo ? taggedPromoCode(context, promo) : undefined;
}

@Command()
export class DefinePromoCode {
  constructor(private readonly runner: CommandRunner) {}

  execute({
    request,
    code,
    edit,
  }: WithRequest<{ code: string; edit: Edit<PromoDefinition> }>): Promise<Saved<PromoCodeView>> {
    return this.runner.commit(request, (context) => ({
      ...definePromoCode(context, code, edit(request, current(context, code))),
      ...current(context, code)!,
    }));
  }
}

@Command()
export class MakePromoCodes {
  constructor(private readonly runner: CommandRunner) {}

  execute({
    request,
    batch: { count, prefix, ...terms },
  }: WithRequest<{ batch: NewBatch }>): Promise<BatchView> {
    const newCode = () => (prefix ? `${prefix}-` : '') + unguessableCode();
    return this.runner.commit(request, (context) =>
      makeBatch(context, { batchId: newId(), count, terms }, newCode),
    );
  }
}

@Command()
export class SwitchBatch {
  constructor(
    private readonly readModels: ReadModels,
    private readonly runner: CommandRunner,
  ) {}

  async execute({
    request,
    batchId,
    active,
  }: WithRequest<{ batchId: string } & BatchSwitch>): Promise<BatchView> {
    const { items } = await listPromoCodes(
      await this.readModels.current(request),
      { batchId },
      { limit: MAX_BATCH },
    );
    if (!items.length) throw notFound('batch of promo codes', batchId);
    const codes = items.map(({ code }) => code);
    return this.runner.commit(request, (context) => {
      switchCodes(context, codes, active);
      return { batchId, codes };
    });
  }
}

@Query()
export class GetPromoCode {
  constructor(private readonly runner: CommandRunner) {}

  async execute({ code }: { code: string }): Promise<Tagged<PromoCodeView>> {
    const found = await this.runner.read((context) => current(context, code));
    if (!found) throw notFound('promo code', code);
    return found;
  }
}

@Query()
export class ListPromoCodes {
  constructor(
    private readonly readModels: ReadModels,
    private readonly runner: CommandRunner,
  ) {}

  async execute({ request, query }: WithRequest<{ query: PromoCodesQuery }>): Promise<Page<PromoCodeView>> {
    const page = await listPromoCodes(await this.readModels.current(request), query, query);
    return this.runner.read((context) => mapPage(page, (promo) => promoCodeView(context, promo)));
  }
}
