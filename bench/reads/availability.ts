import { deepStrictEqual } from 'node:assert';
import { DAY, iso } from '#libs/domain/time.js';
import { SERVE } from '../designs/holdfast.js';
import { fillHistory } from '../load/history.js';
import { withDatabase, withServers } from '../load/installation.js';
import { Connection } from '../tools/connection.js';
import { format, ratio, type Verdict } from '../tools/verdict.js';
import { type Read, timeInTurn } from './timing.js';

const FROM_ROWS = ['dist/bench/reads/from-rows.js'];

/** The coming 30 days of `room-0`, from Holdfast and from booking rows, in a database that `fillHistory` has filled. */
export const monthOfAvailability = (databaseUrl: string, pool: string) =>
  withServers(databaseUrl, SERVE, {}, ([ours]) =>
    withServers(databaseUrl, FROM_ROWS, {}, async ([theirs]): Promise<Verdict[]> => {
      const path = `/v1/resources/room-0/availability?from=${iso(Date.now())}&to=${iso(Date.now() + 30 * DAY)}`;
      const [a, b] = [
        new Connection(ours.origin, ours.adminKey),
        new Connection(theirs.origin, theirs.adminKey),
      ];
      try {
        const reads: [Read, Read] = [
          { api: a, path },
          { api: b, path },
        ];
        const [model, rows] = await timeInTurn(reads, 101);
        // Holds may have lapsed between the two answers, but not twice running.
        const [first, second] = model.answer === rows.answer ? [model, rows] : await timeInTurn(reads, 1);
        deepStrictEqual(JSON.parse(first.answer), JSON.parse(second.answer), 'The two months differ.');
        const [busyModel, busyRows] = await timeInTurn(reads, 8, 100);
        const work = (how: string) =>
          `A month's availability, ${pool}, ${how}: SQL over booking rows against Holdfast`;
        return [
          ratio(work('one request at a turn'), rows.ms, model.ms, ' ms'),
          ratio(work('100 in a row'), busyRows.ms, busyModel.ms, ' ms'),
        ];
      } finally {
        await Promise.all([a.close(), b.close()]);
      }
    }),
  );

/** A pool whose bookings all lie in the month. */
export const busyMonth = (clusterUrl: string, bookings: number) =>
  withDatabase(clusterUrl, async (databaseUrl): Promise<Verdict[]> => {
    await fillHistory(databaseUrl, { bookings, resources: 1, customers: 100, days: 0.1, aheadDays: 30 });
    const pool = `${format(bookings, 0)} bookings in the month`;
    return (await monthOfAvailability(databaseUrl, pool)).map((verdict) => ({ ...verdict, atLeast: 10 }));
  });
