import type { RequestContext } from '#apps/api/platform/core/request-context.js';
import { CUSTOMER } from '#libs/domain/access/principal.js';
import { Refusal } from '#libs/domain/refusal.js';
import { HOUR, SECOND } from '#libs/domain/time.js';
import { Overloaded } from '#libs/event-store/commit-loop.js';
import { StoreUnavailable } from '#libs/event-store/event-store.js';
import { ConnectionLost } from '../world/simulated-process.js';
import { sleep } from '../world/virtual.js';
import { isOutage } from '../world/world.js';
import { ADMIN, type Command, type Scene } from './command.js';

const RETRIES_MS = [5, SECOND, 30 * SECOND];

/** Sends a command as a client would. One that has an idempotency key repeats it, with and without need. */
export async function ask(scene: Scene, name: string, command: Command) {
  const { dice, world } = scene;
  const { answers } = scene.model;
  const { conditions, tally } = world;
  const caller = command.caller ?? (dice.chance(0.8) ? CUSTOMER : ADMIN);
  const request = answers.open(command, dice.chance(0.3));
  const idempotency = request.hasKey ? { id: request.id, fingerprint: name } : undefined;

  async function send() {
    const attempt = answers.send(request);
    const call: RequestContext = { caller, actor: caller.role, requestId: attempt.id, idempotency };
    const { nodeProcess, service } = world.anyNode();
    try {
      const answer = await nodeProcess.watch(() => command.send(service, call));
      if (dice.chance(conditions.lostAnswer)) throw new ConnectionLost();
      if ('answer' in request) tally.count('clients', 'same answer again');
      else if (request.receipts && !attempt.wrote) tally.count('clients', 'lost answer recovered');
      world.checking(() => answers.succeeded(attempt, answer));
      return 'ok';
    } catch (error) {
      const code = error instanceof Refusal ? error.code : undefined;
      if (!code && !isOutage(error)) world.fail(error);
      const isDenial = code ?? (error instanceof Overloaded || error instanceof StoreUnavailable);
      world.checking(() => (isDenial ? answers.denied(attempt, code) : answers.lost(attempt)));
      if (!code) tally.count('clients', (error as Error).constructor.name);
      return code;
    }
  }

  if (request.hasKey && dice.chance(0.1)) void sleep(dice.between(0, dice.oneOf(3, HOUR))).then(send);
  let outcome = await send();
  for (const waitMs of request.hasKey ? RETRIES_MS : []) outcome ??= await sleep(waitMs).then(send);
  if (outcome === 'slot_taken' && command.when) scene.turnedAway = command;
  tally.count(`command ${name}`, outcome ?? 'no answer');
}
