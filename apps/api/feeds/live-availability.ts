import type { ServerResponse } from 'node:http';
import { type BeforeApplicationShutdown, HttpException, Injectable } from '@nestjs/common';
import { QueryBus } from '@nestjs/cqrs';
import type { FastifyReply } from 'fastify';
import pMap from 'p-map';
import { ApiKey } from '#libs/domain/access/api-key.js';
import { hasLapsed } from '#libs/domain/capacity/usage.js';
import type { Ledger } from '#libs/domain/ledger.js';
import { Refusal } from '#libs/domain/refusal.js';
import { Resource } from '#libs/domain/resource/resource.js';
import { type Interval, SECOND } from '#libs/domain/time.js';
import { Background } from '../core/background.js';
import type { Call } from '../core/call.js';
import { Decider } from '../core/decider.js';
import { GetAvailability } from '../resources/resources.queries.js';
import { EventStream, messageOf } from './event-stream.js';

const MAX_STREAMS = 1_000;
const LOOK_EVERY_MS = 250;
const QUERIES_AT_ONCE = 3;

/** One question, and all who have asked it. */
interface Topic {
  readonly query: GetAvailability;
  /** Each with the id of the key that opened it. */
  readonly streams: Map<EventStream, string | undefined>;
  message?: Buffer;
  /** What the message was made from, and until when the clock alone cannot change it. */
  basis?: Basis;
}

interface Basis {
  readonly resource: Resource;
  readonly holdsUntil: number;
}

/** Watches the decision states, which show every node's writes, and asks the availability query when one has changed. */
@Injectable()
export class LiveAvailability implements BeforeApplicationShutdown {
  private readonly topics = new Map<string, Topic>();
  private open = 0;
  private stopped = false;

  constructor(
    private readonly queries: QueryBus,
    private readonly decider: Decider,
    background: Background,
  ) {
    // Not for the sandbox's clock to run, or two looks could overlap and the older answer go out last.
    background.repeat('live availability', LOOK_EVERY_MS, async ({ thorough }) => thorough || this.look());
  }

  async stream(call: Call, id: string, window: Interval, reply: FastifyReply) {
    this.requireRoom();
    // Asked for each caller, so that a refusal is a problem document and the first message is not stale.
    const first = await this.answer(new GetAvailability(call, id, window));
    this.requireRoom();

    const response = reply.hijack().raw;
    response.writeHead(200, {
      'content-type': 'text/event-stream',
      'cache-control': 'no-store',
      'x-accel-buffering': 'no',
      'request-id': call.requestId,
      connection: 'close',
    });
    if (this.stopped || response.destroyed || reply.request.method === 'HEAD') response.end();
    else this.subscribe(new GetAvailability(call, id, window), response).show(first, Date.now());
  }

  beforeApplicationShutdown() {
    this.stopped = true;
    for (const topic of this.topics.values()) endAll(topic, 'shutting_down');
  }

  private requireRoom() {
    if (this.open < MAX_STREAMS) return;
    throw new HttpException(`A node keeps at most ${MAX_STREAMS} streams open.`, 429);
  }

  private subscribe(query: GetAvailability, response: ServerResponse) {
    const { call, id, window } = query;
    const name = JSON.stringify([id, window, call.caller]);
    const topic: Topic = this.topics.get(name) ?? { query, streams: new Map() };
    const stream = new EventStream(response);
    this.topics.set(name, topic);
    topic.streams.set(stream, call.keyId);
    this.open++;
    response.once('close', () => {
      this.open--;
      topic.streams.delete(stream);
      if (!topic.streams.size) this.topics.delete(name);
    });
    return stream;
  }

  private async look() {
    if (!this.topics.size) return;
    // Those who join during a look have had a newer answer than it may find.
    const watched = [...this.topics.values()].map((topic) => ({ topic, streams: [...topic.streams] }));
    const { bases, revoked } = await this.decider.read((ledger) => ({
      bases: watched.map(({ topic }) => basisOf(ledger, topic)),
      revoked: watched
        .flatMap(({ streams }) => streams)
        .filter(([, keyId]) => keyId && ledger.read(ApiKey, keyId)?.revokedAt),
    }));
    for (const [stream] of revoked) stream.end('key_revoked');

    const update = async ({ topic, streams }: (typeof watched)[number], index: number) => {
      if (bases[index] !== topic.basis) await this.refresh(topic, bases[index]!);
      if (topic.message) for (const [stream] of streams) stream.show(topic.message, Date.now());
    };
    await pMap(watched, update, { concurrency: QUERIES_AT_ONCE, stopOnError: false });
  }

  private async refresh(topic: Topic, basis: Basis) {
    try {
      topic.message = await this.answer(topic.query);
      topic.basis = basis;
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      endAll(topic, error.code);
    }
  }

  private async answer(query: GetAvailability) {
    return messageOf('availability', await this.queries.execute(query));
  }
}

function endAll({ streams }: Topic, reason: string) {
  for (const stream of streams.keys()) stream.end(reason);
}

/** States are immutable, so the same object means that nothing has been written. */
function basisOf(ledger: Ledger, { query, basis }: Topic): Basis {
  const { now } = ledger;
  const resource = ledger.read(Resource, query.id);
  if (basis?.resource === resource && now < basis.holdsUntil) return basis;
  // What is set aside for a queue also depends on other streams.
  if (resource.queue.length) return { resource, holdsUntil: now + SECOND };
  for (const { expiresAt } of resource.usage.holds.keys()) {
    if (!hasLapsed(expiresAt, now)) return { resource, holdsUntil: expiresAt };
  }
  return { resource, holdsUntil: Infinity };
}
