import { Inject } from '@nestjs/common';
import { type Command, CommandBus, type Query, QueryBus } from '@nestjs/cqrs';
import type { FastifyReply } from 'fastify';
import type { Saved, Tagged } from './editing.js';

/** A controller does nothing but turn a request into a command or a query. */
export abstract class BusController {
  @Inject(CommandBus) protected readonly commands!: CommandBus;
  @Inject(QueryBus) protected readonly queries!: QueryBus;

  /** Answers 201 if the command created something, and 200 if it changed it. */
  protected async put<View>(command: Command<Saved<View>>, reply: FastifyReply) {
    const saved = await this.commands.execute(command);
    if (saved.created) reply.status(201);
    return withEtag(saved, reply);
  }

  /** Answers with something that can be edited. */
  protected async get<View>(query: Query<Tagged<View>>, reply: FastifyReply) {
    return withEtag(await this.queries.execute(query), reply);
  }
}

function withEtag<View>({ view, etag }: Tagged<View>, reply: FastifyReply) {
  if (etag) reply.header('etag', etag);
  return view;
}
