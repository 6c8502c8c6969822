import type { Intention } from '#libs/domain/bulk/bulk-action.js';
import { dismissBulkAction, retryBulkAction } from '#libs/domain/bulk/request.js';
import { HOUR } from '#libs/domain/time.js';
import type { Sale } from '../model/sales.js';
import { about, ADMIN, type Command, type CommandTable, is } from './command.js';

const request = (intention: Intention): Command => ({
  caller: ADMIN,
  writes: 'one',
  send: ({ requestBulkAction }, call) => requestBulkAction.execute({ request: call, intention }),
});

const isBooked = is('confirmed', 'in_service');

/** Up to an hour of a booking, on the first of its resources. */
function timeOf({ time, uses }: Sale) {
  const id = uses.map(({ pool }) => /^resource-(\w+)/.exec(pool)?.[1]).find(Boolean);
  return time && id
    ? { resourceIds: [id], startsAt: time.startsAt, endsAt: time.startsAt + HOUR }
    : undefined;
}

export const BULK_COMMANDS: CommandTable = {
  'close a time': [
    4,
    about(isBooked, (sale, { dice }) => {
      const time = timeOf(sale);
      return time && request({ kind: dice.oneOf('cancel', 'relocate'), ...time });
    }),
  ],
  'move a slot': [
    2,
    about(
      (sale) => isBooked(sale) && sale.offeringId === 'show',
      ({ offeringId, time }) =>
        time
          ? request({
              kind: 'reschedule',
              offeringId,
              startsAt: time.startsAt,
              newStartsAt: time.startsAt + HOUR / 2,
            })
          : undefined,
    ),
  ],
  'write to everyone': [
    1,
    about(isBooked, (sale) => {
      const time = timeOf(sale);
      return time && request({ kind: 'message', ...time, subject: 'Doors', text: 'Use the side door.' });
    }),
  ],
  'follow up a bulk action': [
    2,
    ({ dice, model }) => {
      const id = dice.recent(model.bulkActions.ids);
      if (!id) return undefined;
      const decide = dice.oneOf(retryBulkAction, dismissBulkAction);
      return {
        caller: ADMIN,
        send: ({ changeBulkAction }, call) => changeBulkAction.execute({ request: call, id, decide }),
      };
    },
  ],
};
