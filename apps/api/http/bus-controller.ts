import { Inject } from '@nestjs/common';
import { type Command, CommandBus, QueryBus } from '@nestjs/cqrs';
import type { FastifyReply } from 'fastify';

/** A controller does nothing but turn a request into a command or a query. */
export abstract class BusController {
  @Inject(CommandBus) protected readonly commands!: CommandBus;
  @Inject(QueryBus) protected readonly queries!: QueryBus;

  /** Answers 201 if the command created something, and 200 if it replaced it. */
  protected async put<View>(command: Command<{ created: boolean; view: View }>, reply: FastifyReply) {
    const { created, view } = await this.commands.execute(command);
    if (created) reply.status(201);
    return view;
  }
}
