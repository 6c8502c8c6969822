import { type Command, InvalidArgumentError } from 'commander';
import { Fault } from '#libs/audit/fault.js';
import { readLogFile } from '#libs/audit/log-file.js';
import { logPages } from '#libs/audit/pages.js';
import { misfitOf, upgraded } from '#libs/audit/readable.js';
import { SEAL_FORMAT, Sealer } from '#libs/audit/seal.js';
import { type PlacedEvent, Verifier } from '#libs/audit/verify/verifier.js';
import { StartupError } from '#libs/database/startup-error.js';
import { isAfter, LOG_START, type Position } from '#libs/event-store/event-store.js';
import { type Erasure, erasuresIn } from '#libs/privacy/erasures.js';
import { firstUndestroyedKey } from '#libs/privacy/key-backup.js';
import { statusOf } from '#projections/projector/checkpoint.js';
import { compareWithReplay } from '#projections/projector/compare.js';
import { readBytes } from './files.js';
import { type Store, withStore } from './store.js';
import { counted, type Outcome, progress, task } from './task.js';

interface VerifyOptions {
  seal?: string[];
  logOnly?: boolean;
}

export function addAuditCommands(program: Command) {
  const audit = program.command('audit').description('check the log, and seal it against later change');
  task(
    audit
      .command('verify')
      .description('replay the log with an independent checker, and name the first fault')
      .argument('[file]', 'an export to check, with no database; "-" is standard input')
      .option('--seal <seal>', 'an earlier seal that the log must still match; may be repeated', addSeal)
      .option('--log-only', 'do not compare the read models with a replay'),
    verify,
  );
  task(
    audit
      .command('seal')
      .description('print a digest of the log, to keep somewhere else')
      .option('--to <position>', 'the last position to cover (default: all of the log)', parsePosition),
    ({ to }: { to?: Position }) => withStore((store) => seal(store, to)),
  );
}

function addSeal(text: string, seals: string[] = []) {
  if (SEAL_FORMAT.test(text.trim())) return [...seals, text.trim()];
  throw new InvalidArgumentError('Expected what `holdfast audit seal` printed: seal1-<events>-<digest>.');
}

function parsePosition(text: string) {
  if (/^\d{1,20}$/.test(text)) return BigInt(text).toString();
  throw new InvalidArgumentError('Expected the position of an event.');
}

/** The log from its start, with a progress bar. */
export async function* wholeLog({ log }: Pick<Store, 'log'>, label: string, upTo?: Position) {
  const show = progress(label);
  upTo ??= await log.head();
  for await (const page of logPages(log, LOG_START, upTo)) {
    yield page;
    show(page.at(-1)?.position ?? upTo, upTo);
  }
}

async function seal(store: Store, to?: Position): Promise<Outcome> {
  const head = await store.log.head();
  if (to && isAfter(to, head)) throw new StartupError(`The log ends at position ${head}.`);
  const sealer = new Sealer();
  for await (const page of wholeLog(store, 'Sealing', to ?? head)) page.forEach((event) => sealer.add(event));
  return { text: sealer.seal, json: { seal: sealer.seal, events: sealer.events, position: to ?? head } };
}

async function verify({ seal: seals = [], logOnly }: VerifyOptions, file?: string): Promise<Outcome> {
  const { events, seal, readModelsAt } = file
    ? await verifyFile(file, seals)
    : await withStore((store) => verifyStore(store, seals, logOnly));
  const lines = [
    `No fault in ${counted(events, 'event')}: capacity, lifecycle and money all hold.`,
    ...(seals.length ? [`The log matches ${counted(seals.length, 'earlier seal')}.`] : []),
    ...(readModelsAt ? [`The read models equal a replay up to position ${readModelsAt}.`] : []),
    `Seal: ${seal}`,
  ];
  return { text: lines.join('\n'), json: { events, seal, sealsMatched: seals.length, readModelsAt } };
}

async function replay(log: AsyncIterable<PlacedEvent[]>, seals: string[]) {
  const verifier = new Verifier({ seals, inspect: misfitOf });
  const erasures: Erasure[] = [];
  try {
    for await (const events of log) {
      for (const event of events) verifier.add(event);
      erasures.push(...erasuresIn(events));
    }
    return { ...verifier.finish(), erasures };
  } finally {
    verifier.close();
  }
}

async function verifyFile(file: string, seals: string[]) {
  const { appends } = await readLogFile(readBytes(file, 'Verifying'));
  return { ...(await replay(appends, seals)), readModelsAt: null };
}

async function verifyStore(store: Store, seals: string[], logOnly = false) {
  const { pool, log } = store;
  const pages = wholeLog(store, 'Verifying');
  const { erasures, ...checked } = await replay(store.gapless ? withoutGaps(pages) : pages, seals);
  if (logOnly) return { ...checked, readModelsAt: null };

  if ((await statusOf(pool)).state !== 'current') {
    throw new StartupError(
      'The log is sound, but this release has yet to build its read models here. Give --log-only.',
    );
  }
  const readModelsAt = await compareWithReplay(pool, upgraded(log), progress('Comparing read models'));
  const survivor = await firstUndestroyedKey(pool, erasures);
  if (survivor)
    throw new Fault('erasure', `Customer ${survivor.customerId} was erased, but their key exists.`);
  return { ...checked, readModelsAt };
}

/** PostgreSQL's log has no gaps, which shows even the loss of a whole stream. */
async function* withoutGaps(log: AsyncIterable<PlacedEvent[]>) {
  let expected = 1;
  for await (const page of log) {
    const gap = page.findIndex(({ position }, index) => Number(position) !== expected + index);
    yield gap < 0 ? page : page.slice(0, gap);
    if (gap >= 0) throw new Fault('log', 'The event is missing.', { position: String(expected + gap) });
    expected += page.length;
  }
}
