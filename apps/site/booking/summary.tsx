import type { Booking } from '../api/types.js';
import { useFormat } from '../language/format.js';
import { useText } from '../language/text.js';
import { Fact } from '../ui/parts.js';
import { When } from '../ui/when.js';

type Described = Pick<
  Booking,
  'startsAt' | 'endsAt' | 'timeZone' | 'quantity' | 'tickets' | 'guests' | 'resourceName'
>;

/** When a booking is, and for how many. */
export function BookingFacts({ booking }: { booking: Described }) {
  const t = useText();
  const format = useFormat();
  const { tickets, quantity, guests, resourceName } = booking;
  const party = [
    tickets
      ? format.list(tickets.map((each) => `${each.quantity} × ${each.name}`))
      : quantity > 1 && t('party.count', { quantity }),
    guests && t('party.guestCount', { guests }),
    resourceName,
  ].filter(Boolean);
  return (
    <>
      <When {...booking} />
      {party.length > 0 && (
        <Fact icon={tickets ? 'ticket' : guests ? 'person' : 'tag'}>{party.join(' · ')}</Fact>
      )}
    </>
  );
}
