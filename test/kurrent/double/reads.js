/** `Streams.Read`, after Streams.Read, AllReader and the enumerators in the server's source. */
import { checkpointMessage, confirmationMessage, eventMessage, notFoundMessage } from './protocol.js';

const BACKWARDS = 1;
const CHECKPOINT_EVERY = 32;

export function readStream(log, options, call) {
  const from = options.getStream();
  const stream = Buffer.from(from.getStreamIdentifier().getStreamName_asU8()).toString();
  const events = log.of(stream);
  const start = from.hasEnd() ? events.length - 1 : Number(from.getRevision());
  if (!events.length) call.write(notFoundMessage(stream));
  send(call, events, start, options, () => true);
}

export function readAll(log, options, call) {
  const start = startOf(log, options) - (options.getReadDirection() === BACKWARDS ? 1 : 0);
  send(call, log.all, start, options, filterOf(options));
}

function send(call, events, start, options, matches) {
  const step = options.getReadDirection() === BACKWARDS ? -1 : 1;
  for (let index = start, left = Number(options.getCount()); events[index] && left; index += step) {
    if (!matches(events[index])) continue;
    call.write(eventMessage(events[index]));
    left--;
  }
  call.end();
}

/** Unlike a read, it begins after its position. Events go out singly, so `cut` can end it inside an append. */
export function subscribeToAll(log, options, call, cut) {
  const matches = filterOf(options);
  let considered = 0;
  const deliver = (events) => {
    for (const event of events) {
      if (matches(event)) {
        if (cut(event)) return stop();
        call.write(eventMessage(event));
      }
      if (++considered % CHECKPOINT_EVERY === 0) call.write(checkpointMessage(event.position));
    }
  };
  const stop = () => void log.off('written', deliver);
  const missed = log.all.slice(startOf(log, options) + (options.getAll().hasPosition() ? 1 : 0));
  call.on('cancelled', stop).write(confirmationMessage());
  log.on('written', deliver);
  deliver(missed);
}

function startOf(log, options) {
  const from = options.getAll();
  if (from.hasPosition()) return log.indexOf(Number(from.getPosition().getCommitPosition()));
  return from.hasEnd() ? log.all.length : 0;
}

function filterOf(options) {
  const prefixes = options.getFilter()?.getStreamIdentifier().getPrefixList() ?? [''];
  return ({ stream }) => prefixes.some((prefix) => stream.startsWith(prefix));
}
