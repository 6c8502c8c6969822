import type { DecisionContext } from '#libs/domain/decision-context.js';
import { mayPutOutOfStep } from '#libs/domain/editing/affects-bookings.js';
import { defineOffering, prepareLimit } from '#libs/domain/editing/define-offering.js';
import type { OfferingDefinition } from '#libs/domain/offering/definition.js';
import { Offering, reachesOffering } from '#libs/domain/offering/offering.js';
import { saleStatusOf } from '#libs/domain/offering/sale-status.js';
import { Resource } from '#libs/domain/resource/resource.js';
import { Command, type WithRequest } from '../../platform/core/buses.js';
import { Clock } from '../../platform/core/clock.js';
import { CommandRunner } from '../../platform/core/command-runner.js';
import { Finder } from '../../platform/core/finder.js';
import type { RequestContext } from '../../platform/core/request-context.js';
import { withBookings } from '../../platform/core/with-bookings.js';
import type { Edit, Saved } from '../../platform/http/editing.js';
import { OutOfStepFinder, outOfStepNote } from '../out-of-step/index.js';
import { Pictures } from '../pictures/index.js';
import { LimitCounter } from './limit-counter.js';
import { type DefinedOffering, offeringView, taggedOffering } from './offerings.schemas.js';

function current(context: DecisionContext, { caller }: RequestContext, id: string) {
  const offering = context.read(Offering, id);
  if (!offering || !reachesOffering(context, caller, offering)) return undefined;
  const status = saleStatusOf(offering, (resourceId) => context.read(Resource, resourceId));
  return taggedOffering({ id, definition: offering }, status);
}

type OfferingEdit = WithRequest<{
  id: string;
  edit: Edit<OfferingDefinition>;
  keepsDraws?: boolean;
  namesPictures?: boolean;
}>;

@Command()
export class DefineOffering {
  constructor(
    private readonly runner: CommandRunner,
    private readonly finder: Finder,
    private readonly outOfStep: OutOfStepFinder,
    private readonly clock: Clock,
    private readonly limits: LimitCounter,
    private readonly pictures: Pictures,
  ) {}

  async execute(command: OfferingEdit): Promise<Saved<DefinedOffering>> {
    const { request, id, edit } = command;
    if (command.namesPictures) await this.requirePictures(command);
    const newScope = await this.runner.prepare(request, (context) =>
      prepareLimit(context, request.caller, id, edit(request, current(context, request, id))),
    );
    if (newScope) await this.limits.countOlderBookings(id, newScope);
    const { mayAffect, ...saved } = await this.save(command);
    const filter = { offeringId: id };
    const found = mayAffect ? await this.outOfStep.leftByEdit(request, filter) : [];
    // A receipt in format 1 has no view. It is from a PUT, whose answer was the definition that it sent.
    const view = saved.view ?? offeringView({ id, definition: edit({}, undefined) });
    return { ...saved, view: { ...view, outOfStep: outOfStepNote(found, filter) } };
  }

  /** Those that it has already are not checked, so that a missing one stops no other edit. */
  private async requirePictures({ request, id, edit }: OfferingEdit) {
    const added = await this.runner.prepare(request, (context) => {
      const before = current(context, request, id);
      const had = before?.view.pictures?.map((picture) => picture.id) ?? [];
      return edit(request, before)
        .pictures?.map((picture, index) => ({ field: `pictures.${index}.id`, id: picture.id }))
        .filter((picture) => !had.includes(picture.id));
    });
    await this.pictures.requireUploaded(request.caller, added);
  }

  private save({ request, id, edit, keepsDraws }: OfferingEdit) {
    return withBookings(this.finder, this.clock.now(), (known) =>
      this.runner.commit(request, (context) => {
        const definition = edit(request, current(context, request, id));
        const before = context.read(Offering, id);
        const mayAffect = before && mayPutOutOfStep(before, definition);
        const outcome = defineOffering(context, request.caller, id, definition, {
          keepsDraws,
          known: known.get(id),
        });
        return { ...outcome, ...current(context, request, id)!, mayAffect };
      }),
    );
  }
}
