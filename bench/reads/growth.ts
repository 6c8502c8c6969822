/** Whether reads slow down in a business that has sold a hundred times as much in the same two years. */
import { referenceOf } from '#libs/domain/ids.js';
import { dateOf, DAY, iso } from '#libs/domain/time.js';
import type { Server } from '../designs/design.js';
import { SERVE } from '../designs/holdfast.js';
import { detailsOf } from '../load/history.js';
import { withServers } from '../load/installation.js';
import { Connection } from '../tools/connection.js';
import { ratio, type Verdict } from '../tools/verdict.js';
import { timeInTurn } from './timing.js';

interface Visitor {
  admin: Connection;
  owner: Connection;
  reference: string;
}

const today = Math.floor(Date.now() / DAY);
const days = (count: number) => `from=${iso(today * DAY)}&to=${iso((today + count) * DAY)}`;
const [firstName, lastName] = detailsOf(1_234).name.split(' ');

/** What the dashboard asks for. `{reference}` is that of a booking that exists. */
const DASHBOARD = {
  'Bookings page': 'bookings?stage=confirmed',
  'Bookings page, all stages': 'bookings',
  'Bookings page, a rare stage on one resource': 'bookings?stage=awaiting_approval&resourceId=room-0',
  'Bookings page, one offering': 'bookings?offeringId=room-1',
  "Bookings page, an owner's": 'bookings?stage=confirmed',
  'Stage counts': 'bookings/counts',
  'Stage counts, one resource': 'bookings/counts?resourceId=room-0',
  "Stage counts, an owner's": 'bookings/counts',
  "Stage counts, today's": `bookings/counts?${days(1)}`,
  "Stage counts, a month's": `bookings/counts?${days(30)}`,
  'Search by reference': 'bookings?reference={reference}',
  "Search for a customer's bookings": 'bookings?customerId=customer-0',
  'Search by full name': `customers?limit=8&q=${firstName}+${lastName}`,
  'Search by three letters': `customers?limit=8&q=${firstName!.slice(0, 3)}`,
  'Search with no match': 'customers?limit=8&q=nobody',
};

/** These have no target. */
const OTHERS = {
  'Overview of two weeks': `overview?from=${dateOf(today - 13)}&to=${dateOf(today)}`,
  'A month of slots': `offerings/room-0/slots?${days(30)}`,
  'Payments page': 'payments',
  'Log page, newest first': 'audit/events?order=desc',
  "A day's claims": `resources/room-0/claims?${days(1)}`,
  "A month's availability as it stood": `resources/room-0/availability?${days(30)}&asOf=${iso(today * DAY)}`,
  "A day's bookings as CSV": `exports/bookings.csv?${days(1)}`,
};

async function visit({ origin, adminKey }: Server): Promise<Visitor> {
  const admin = new Connection(origin, adminKey);
  const body = { name: 'bench', role: 'owner', ownerId: 'owner-0' };
  const made = await admin.expect(201, { method: 'POST', path: '/v1/api-keys', body });
  const page = await admin.expect(200, { method: 'GET', path: '/v1/bookings?limit=1' });
  return {
    admin,
    owner: new Connection(origin, (JSON.parse(made) as { key: string }).key),
    reference: referenceOf((JSON.parse(page) as { items: [{ id: string }] }).items[0].id),
  };
}

async function compare(large: Visitor, small: Visitor, rounds: number) {
  const verdicts: Verdict[] = [];
  for (const [work, path] of Object.entries({ ...DASHBOARD, ...OTHERS })) {
    const by = ({ admin, owner, reference }: Visitor) => ({
      api: work.endsWith("owner's") ? owner : admin,
      path: `/v1/${path.replace('{reference}', reference)}`,
    });
    const [slow, quick] = await timeInTurn([by(large), by(small)], rounds);
    const verdict = ratio(`${work}: the large history against the small`, slow.ms, quick.ms, ' ms');
    verdicts.push(work in DASHBOARD ? { ...verdict, atMost: 2 } : verdict);
  }
  return verdicts;
}

/** Takes two databases that `fillHistory` has filled. */
export const readsAsHistoryGrows = (largeUrl: string, smallUrl: string, rounds = 101) =>
  withServers(largeUrl, SERVE, {}, ([large]) =>
    withServers(smallUrl, SERVE, {}, async ([small]) => {
      const visitors = [await visit(large), await visit(small)] as const;
      return compare(...visitors, rounds).finally(() =>
        Promise.all(visitors.flatMap(({ admin, owner }) => [admin.close(), owner.close()])),
      );
    }),
  );
