import { PassThrough } from 'node:stream';
import { setImmediate } from 'node:timers/promises';
import { EventStream, messageOf } from './event-stream.js';

const state = (n) => messageOf('state', n);

function open(highWaterMark?) {
  const out = new PassThrough({ highWaterMark });
  return { out, stream: new EventStream(out) };
}

test('a state is sent once, and a quiet stream gets a comment every 15 seconds', () => {
  const { out, stream } = open();
  for (const now of [0, 1_000, 14_999, 15_000, 16_000]) stream.show([state(1)], now);
  expect(String(out.read())).toBe('event: state\ndata: 1\n\n:\n\n');
});

test('nothing piles up for a slow reader, who gets the latest state when it catches up', async () => {
  const { out, stream } = open(1);
  for (let n = 1; n <= 100; n++) stream.show([state(n)], n);
  let received = '';
  out.on('data', (chunk) => (received += chunk));
  await setImmediate();
  stream.show([state(100)], 101);
  await setImmediate();
  expect(received).toBe(`${state(1)}${state(100)}`);
});

test('a reader that takes nothing for 30 seconds is dropped', () => {
  const { out, stream } = open(1);
  for (const now of [0, 29_999]) stream.show([state(1)], now);
  expect(out.destroyed).toBe(false);
  stream.show([state(1)], 30_000);
  expect(out.destroyed).toBe(true);
});

test('of several topics, only those that have changed are sent', () => {
  const { out, stream } = open();
  for (const second of [state(2), undefined, state(2), state(3)]) stream.show([state(1), second], 0);
  expect(String(out.read())).toBe(`${state(1)}${state(2)}${state(3)}`);
});
