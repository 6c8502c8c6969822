import { Inject } from '@nestjs/common';
import type { FastifyReply } from 'fastify';
import { Buses, type Handler } from '../core/buses.js';
import type { Saved, Tagged } from './editing.js';

/** A controller does nothing but turn a request into a command or a query. */
export abstract class BusController {
  @Inject(Buses) private readonly buses!: Buses;

  protected send<Fields extends object, Answer>(handler: Handler<Fields, Answer>, fields: NoInfer<Fields>) {
    return this.buses.send(handler, fields);
  }

  /** Answers 201 if the command created something, and 200 if it changed it. */
  protected async put<View>(saving: Promise<Saved<View>>, reply: FastifyReply) {
    const saved = await saving;
    if (saved.created) reply.status(201);
    return withEtag(saved, reply);
  }

  /** Answers with something that can be edited. */
  protected async get<View>(reading: Promise<Tagged<View>>, reply: FastifyReply) {
    return withEtag(await reading, reply);
  }
}

function withEtag<View>({ view, etag }: Tagged<View>, reply: FastifyReply) {
  if (etag) reply.header('etag', etag);
  return view;
}
