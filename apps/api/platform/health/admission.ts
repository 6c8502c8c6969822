import { Injectable } from '@nestjs/common';
import { HttpAdapterHost } from '@nestjs/core';
import type { FastifyInstance, FastifyReply, FastifyRequest } from 'fastify';
import { Overloaded } from '#libs/event-store/commit-loop.js';
import { ReadLane } from '#libs/event-store/read-lane.js';
import { Meters } from '../core/meters.js';
import { MAX_BODY_BYTES } from '../http/json-body.js';
import { isWrite } from '../http/request.js';
import { Budget } from './budget.js';

const MIB = 2 ** 20;
export const LIMITS = { connections: 16_384, reads: 2_000, bodyBytes: 64 * MIB, answerBytes: 64 * MIB };

/**
 * Bodies and answers up to this size are not counted. They fit a connection's own buffers, and connections are
 * limited.
 */
const SMALL_BYTES = 16_384;
const UNREAD_ANSWER_MS = 30_000;

/** Operators need the first two most during an overload. Event streams have a limit of their own. */
const UNCOUNTED = ['/health/live', '/metrics', '/v1/availability/live'];

/**
 * Bounds the memory that requests in flight can take, and refuses at once past that. The commit loop
 * bounds the number of writes, so neither a flood of reads nor of large bodies stops a sale.
 */
@Injectable()
export class Admission {
  private readonly budgets = {
    reads: new Budget(LIMITS.reads),
    bodies: new Budget(LIMITS.bodyBytes),
    answers: new Budget(LIMITS.answerBytes),
  };

  /** Hooks run in the order in which they were added, so these come before a key is looked up. */
  constructor(
    { httpAdapter }: HttpAdapterHost,
    private readonly meters: Meters,
    lane: ReadLane,
  ) {
    const fastify = httpAdapter.getInstance<FastifyInstance>();
    fastify.server.maxConnections = LIMITS.connections;
    fastify.server.on('connection', () => lane.giveWay());
    fastify.addHook('onRequest', (request, reply, done) => done(this.admit(request, reply)));
    fastify.addHook('onSend', (request, reply, payload, done) => {
      const refusal = !isWrite(request) && this.admitAnswer(reply, payload);
      if (refusal) done(refusal);
      else done(null, payload);
    });
  }

  private admit(request: FastifyRequest, reply: FastifyReply) {
    if (!isWrite(request))
      return UNCOUNTED.includes(request.routeOptions.url!) ? undefined : this.borrow('reads', reply, 1);
    const { 'content-length': length = 0, 'transfer-encoding': chunked } = request.headers;
    if (!chunked && Number(length) <= SMALL_BYTES) return undefined;
    return this.borrow('bodies', reply, chunked ? MAX_BODY_BYTES : Math.min(Number(length), MAX_BODY_BYTES));
  }

  /** Refuses a large answer when too many are waiting to be sent. Only for reads: a write has by then been made. */
  private admitAnswer(reply: FastifyReply, payload: unknown) {
    const isText = typeof payload === 'string';
    if (isText && payload.length <= SMALL_BYTES) return undefined;
    reply.raw.setTimeout(UNREAD_ANSWER_MS);
    // A stream is made only as fast as it is read.
    return isText ? this.borrow('answers', reply, payload.length) : undefined;
  }

  private borrow(limit: keyof typeof this.budgets, { raw }: FastifyReply, amount: number) {
    if (this.budgets[limit].lend(raw, amount)) return undefined;
    this.meters.turnedAway.inc({ limit });
    return new Overloaded(`Too many ${limit === 'reads' ? limit : `large ${limit}`} are under way.`);
  }
}
