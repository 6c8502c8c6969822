import { Command, CommandHandler, Query, QueryHandler } from '@nestjs/cqrs';
import { changeSettings, type Settings, settingsOf } from '#libs/domain/settings.js';
import { businessZone } from '#projections/catalogue/queries.js';
import type { Call } from '../core/call.js';
import { Decider } from '../core/decider.js';
import { etagOf } from '../core/preconditions.js';
import { ReadModels } from '../core/read-models.js';
import type { Edit, Saved, Tagged } from '../http/editing.js';
import type { SettingsView } from './settings.schemas.js';

const tagged = (view: Settings) => ({ view, etag: etagOf(view) });

export class ChangeSettings extends Command<Saved<Settings>> {
  constructor(
    readonly call: Call,
    readonly edit: Edit<Settings>,
  ) {
    super();
  }
}

@CommandHandler(ChangeSettings)
export class ChangeSettingsHandler {
  constructor(private readonly decider: Decider) {}

  execute({ call, edit }: ChangeSettings) {
    return this.decider.commit(call, (ledger) => {
      const settings = edit(call, tagged(settingsOf(ledger)));
      return { created: false, ...tagged(changeSettings(ledger, settings)) };
    });
  }
}

export class GetSettings extends Query<Tagged<SettingsView>> {
  constructor(readonly call: Call) {
    super();
  }
}

@QueryHandler(GetSettings)
export class GetSettingsHandler {
  constructor(
    private readonly decider: Decider,
    private readonly readModels: ReadModels,
  ) {}

  async execute({ call }: GetSettings) {
    const { view, etag } = tagged(await this.decider.read(settingsOf));
    const effectiveTimeZone = view.timeZone ?? (await businessZone(await this.readModels.current(call)));
    return { view: { ...view, effectiveTimeZone }, etag };
  }
}
