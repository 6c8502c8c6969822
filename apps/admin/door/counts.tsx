import { formatCount, plural, sum } from '../ui/format.js';
import { HOUR, ms } from '../ui/time.js';
import { when } from './answers.js';
import { type Listed, nameOn } from './list.js';
import { type Count, door, now } from './state.js';
import { note } from './storage.js';

/** Those that people are arriving for, or else the next. Tomorrow's tickets must not count as still to come in. */
function current(counts: Count[]) {
  const startOf = ({ startsAt }: Count) => (startsAt ? ms(startsAt) : 0);
  const until = Math.max(now() + HOUR, Math.min(...counts.map(startOf)));
  return counts.filter((each) => each.checkedIn || startOf(each) <= until);
}

const isFor = (offeringId?: string) => (each: { offeringId?: string }) =>
  !offeringId || each.offeringId === offeringId;

export function HowManyAreIn() {
  const { counts, steps, offeringId } = door.useValue();
  const shown = current(counts.filter(isFor(offeringId)));
  const since = steps
    .filter(isFor(offeringId))
    .map(({ kind, counted }) => (counted ? 0 : kind === 'in' ? 1 : -1));
  const checkedIn = Math.max(0, sum(shown.map((each) => each.checkedIn)) + sum(since));
  return (
    <h1>
      {formatCount(checkedIn)} <span>of {formatCount(sum(shown.map(({ tickets }) => tickets)))} in</span>
    </h1>
  );
}

export function EventChoice() {
  const { counts, offeringId = '' } = door.useValue();
  const names = new Map(counts.map((each) => [each.offeringId, each.offeringName]));
  if (names.size < 2 && !offeringId) return null;
  return (
    <select
      aria-label="This door is for"
      value={offeringId}
      onChange={({ target }) => note({ offeringId: target.value || undefined })}
    >
      <option value="">Every event</option>
      {[...names].map(([id, name]) => (
        <option key={id} value={id}>
          {name}
        </option>
      ))}
      {offeringId && !names.has(offeringId) && <option value={offeringId}>An event that is over</option>}
    </select>
  );
}

export function Events() {
  const { counts, link } = door.useValue();
  if (!counts.length)
    return link === 'online' && <p className="faint">No tickets are sold for the next 24 hours.</p>;
  return (
    <details>
      <summary>The next 24 hours</summary>
      <ul>
        {counts.map(({ offeringId, offeringName, startsAt, endsAt, timeZone, checkedIn, tickets }) => (
          <li key={[offeringId, startsAt, endsAt, timeZone].join()}>
            <div>
              <b>{offeringName}</b>
              <small>{startsAt && when(startsAt, timeZone, now())}</small>
            </div>
            <span>
              {formatCount(checkedIn)} of {formatCount(tickets)}
            </span>
          </li>
        ))}
      </ul>
    </details>
  );
}

/** From every door, as the service has recorded them. */
export function WrongEntries({ tickets }: { tickets: Listed[] }) {
  const entries = tickets.flatMap((listed) =>
    listed.ticket.wrongEntries.map((entry) => ({ ...entry, listed })),
  );
  if (!entries.length) return null;
  return (
    <details>
      <summary>{plural(entries.length, 'ticket')} let in by mistake</summary>
      <ul>
        {entries.map(({ listed, at, by, reason }, index) => (
          <li key={index}>
            <div>
              <b>{nameOn(listed)}</b>
              <small>
                {reason === 'already_checked_in' ? 'Got in twice' : 'Was not valid'} ·{' '}
                {when(at, listed.booking.timeZone, now())}
                {by && `, by ${by}`} · {listed.booking.reference}
              </small>
            </div>
          </li>
        ))}
      </ul>
    </details>
  );
}
