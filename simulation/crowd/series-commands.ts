import { change } from '#apps/api/features/series/series.handlers.js';
import { takeCashForSeries } from '#libs/domain/collecting/series-cash.js';
import {
  cancelSeries,
  confirmSeries,
  moveSeries,
  type SeriesDecision,
} from '#libs/domain/selling/series-changes.js';
import type { Sale } from '../model/sales.js';
import { timeOf } from './business.js';
import { about, ADMIN, type Command, type CommandTable, isHeld, type Scene, someone } from './command.js';

/** It makes no promise about one booking. The model checks each date as it checks any other booking. */
const toSeries =
  <Input extends object>(
    decide: SeriesDecision<Input>,
    inputFor: (sale: Sale, scene: Scene) => Input,
    more: Partial<Command> = {},
  ) =>
  (sale: Sale, scene: Scene): Command => {
    const asked = change(sale.seriesId ?? sale.cartId, decide, inputFor(sale, scene));
    return { send: ({ changeSeries }, request) => changeSeries.execute({ request, ...asked }), ...more };
  };

const isHeldDate = (sale: Sale) => sale.seriesId && isHeld(sale);
const isOpenDate = (sale: Sale) => sale.seriesId && (isHeld(sale) || sale.status === 'confirmed');
const byStaff = { caller: ADMIN };

export const SERIES_COMMANDS: CommandTable = {
  'hold series': [
    14,
    ({ dice }) => {
      const offeringId = dice.oneOf('court', 'match', 'session', 'cabin');
      const every = offeringId === 'cabin' ? 'DAILY;INTERVAL=3' : dice.oneOf('DAILY', 'HOURLY;INTERVAL=4');
      const series = {
        offeringId,
        customerId: someone(dice),
        ...timeOf(offeringId, dice).when,
        repeat: `FREQ=${every};COUNT=${dice.between(2, 4)}`,
        skipTaken: dice.chance(0.6),
      };
      return { writes: 'one', send: ({ placeSeries }, request) => placeSeries.execute({ request, series }) };
    },
  ],
  'confirm series': [
    3,
    about(
      isHeldDate,
      toSeries(confirmSeries, () => ({ payLater: true }), byStaff),
    ),
  ],
  'cash for series': [
    4,
    about(
      isOpenDate,
      toSeries(takeCashForSeries, () => ({}), byStaff),
    ),
  ],
  'move series': [
    5,
    about(
      isOpenDate,
      toSeries(moveSeries, ({ id, offeringId }, { dice }) => ({
        fromBookingId: id,
        ...timeOf(offeringId, dice).when,
      })),
    ),
  ],
  'cancel series': [
    5,
    about(
      isOpenDate,
      toSeries(cancelSeries, ({ id }, { dice }) => ({
        fromBookingId: dice.oneOf(id, undefined),
        asCustomer: dice.chance(0.5),
      })),
    ),
  ],
};
