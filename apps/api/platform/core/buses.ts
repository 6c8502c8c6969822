/**
 * A command or a query is one class: its handler. What it takes and answers is the signature of `execute`,
 * and the message class that Nest's buses need is made here.
 */
import { Injectable, type Type } from '@nestjs/common';
import { CommandBus, CommandHandler, QueryBus, QueryHandler } from '@nestjs/cqrs';
import type { RequestContext } from './request-context.js';

/** The fields of a message that is sent on behalf of a request. */
export type WithRequest<Fields = unknown> = Readonly<{ request: RequestContext } & Fields>;

export type Handler<Fields, Answer> = Type<{ execute(fields: Fields): Promise<Answer> }>;

const declared = new Map<unknown, { bus: 'commands' | 'queries'; message: Type<object> }>();

const declare =
  (bus: 'commands' | 'queries', handles: (message: Type<object>) => ClassDecorator) =>
  (): ClassDecorator =>
  (handler) => {
    const message = Object.defineProperty(class {}, 'name', { value: handler.name });
    declared.set(handler, { bus, message });
    handles(message)(handler);
  };

export const Command = declare('commands', CommandHandler);
export const Query = declare('queries', QueryHandler);

@Injectable()
export class Buses {
  constructor(
    private readonly commands: CommandBus,
    private readonly queries: QueryBus,
  ) {}

  send<Fields extends object, Answer>(handler: Handler<Fields, Answer>, fields: NoInfer<Fields>) {
    const { bus, message } = declared.get(handler)!;
    const filled = Object.assign(new message(), fields);
    return bus === 'commands'
      ? this.commands.execute<object, Answer>(filled)
      : this.queries.execute<object, Answer>(filled);
  }
}
