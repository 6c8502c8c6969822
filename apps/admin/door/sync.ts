/** Sends this phone's steps, and keeps its counts and its list up to date. */
import { HoldfastError, unwrap } from '../../../libs/client/index.js';
import { ms } from '../ui/time.js';
import { refused } from './answers.js';
import { api, isFinal, within } from './service.js';
import { door, type DoorBooking, now, type Step, update } from './state.js';
import { note, restore, saveList } from './storage.js';

const EVERY_MS = 5_000;
const PATIENCE_MS = 15_000;

/** A list is read again when the counts have changed, but a long one less often: 20 s, and 1 s for every 100 bookings. */
const listIsFreshFor = (bookings: number) => 20_000 + 10 * bookings;

/** A new name changes no count. */
const LIST_IS_STALE_AFTER_MS = 5 * 60_000;

let countsAtList: string | undefined;
let running: Promise<void> | undefined;

export async function keepInStep() {
  await restore().catch(() => {});
  addEventListener('online', () => void sync());
  setInterval(() => void sync(), EVERY_MS);
  await sync();
}

export const sync = () =>
  (running ??= exchange()
    .catch(noteFailure)
    .finally(() => (running = undefined)));

async function exchange() {
  // Each time, because another tab may have signed in anew, with another CSRF token.
  const session = await unwrap(api.GET('/v1/session', within(PATIENCE_MS)));
  if (!session) return forget();
  update({ session });
  for (let step; (step = door.get().steps.find(({ sent }) => !sent));) await send(step);

  const sent = new Set(door.get().steps.map(({ id }) => id));
  const { items: counts } = await unwrap(api.GET('/v1/check-ins/counts', within(PATIENCE_MS)));
  note({
    counts,
    steps: door.get().steps.map((step) => (sent.has(step.id) ? { ...step, counted: true } : step)),
  });
  update({ link: 'online', refusal: undefined });

  const { list } = door.get();
  const age = Date.now() - (list?.readAt ?? 0);
  const hasChanged = sent.size > 0 || JSON.stringify(counts) !== countsAtList;
  const maxAge = hasChanged ? listIsFreshFor(list?.bookings.length ?? 0) : LIST_IS_STALE_AFTER_MS;
  if (countsAtList && age < maxAge) return;
  const latest = await readList();
  countsAtList = JSON.stringify(counts);
  // The steps go only once a list that has them is stored. If the phone's storage is full, they stay.
  await saveList(latest).then(
    () => note({ steps: door.get().steps.filter(({ id }) => !sent.has(id)) }),
    () => {},
  );
}

async function send({ id, kind, ticketId, scanId, at, name }: Step) {
  try {
    await unwrap(
      kind === 'in'
        ? api.POST('/v1/check-ins', { body: { ticketId, scanId, scannedAt: at }, ...within(PATIENCE_MS) })
        : api.DELETE('/v1/check-ins/{id}', {
            params: { path: { id: ticketId }, query: { scanId } },
            ...within(PATIENCE_MS),
          }),
    );
  } catch (error) {
    if (!isFinal(error)) throw error;
    note({ reports: [...door.get().reports, `${name} ${whatWentWrong(kind, error.problem)}`] });
    countsAtList = undefined;
  }
  note({ steps: door.get().steps.map((step) => (step.id === id ? { ...step, sent: true } : step)) });
}

function whatWentWrong(kind: Step['kind'], problem: NonNullable<HoldfastError['problem']>) {
  if (kind === 'out') return `could not be undone. ${problem.detail}`;
  const answer = refused(problem, now());
  const what =
    problem.code === 'already_checked_in' ? 'got in twice' : 'got in on a ticket that was not valid';
  return `${what}. ${answer ? `${answer.headline}. ${answer.detail}` : problem.detail}`;
}

async function readList() {
  const bookings: DoorBooking[] = [];
  for (let after: string | undefined; ;) {
    const page = await unwrap(
      api.GET('/v1/door-list', { params: { query: { limit: 500, after } }, ...within(PATIENCE_MS) }),
    );
    bookings.push(...page.items);
    if (!page.next) return { bookings, readAt: Date.now(), aheadMs: ms(page.now) - Date.now() };
    after = page.next;
  }
}

async function noteFailure(error: unknown) {
  const status = error instanceof HoldfastError && error.problem ? error.status : 0;
  if (status === 401 || status === 403) await forget(status === 403 ? (error as Error).message : undefined);
  else update({ link: 'offline' });
}

/** Only the steps that are still to be sent, and the reports that nobody has seen, wait for the next to sign in. */
async function forget(refusal?: string) {
  countsAtList = undefined;
  update({ link: 'signed_out', session: undefined, refusal });
  note({ counts: [], steps: door.get().steps.filter(({ sent }) => !sent) });
  await saveList(undefined);
}

export async function signOut() {
  await sync();
  await unwrap(api.DELETE('/v1/session', within(PATIENCE_MS))).then(() => forget(), noteFailure);
}
