import { isDeepStrictEqual } from 'node:util';
import type { ClaimRequest } from './catalogue.js';
import type { Queue } from './queue.js';
import type { Sale } from './sales.js';
import { must } from './violation.js';

/** What the model is told of a command. */
export interface Promises {
  /** `one`: it writes exactly once if it succeeds. `steps`: it may write several times, and then fail. */
  readonly writes?: 'one' | 'steps';
  /** The capacity that it asks for. */
  readonly claimRequest?: ClaimRequest;
  readonly sale?: Sale;
  /** The total that staff ask for, in place of the listed one. */
  readonly agreedTotal?: number;
}

export interface Request extends Promises {
  readonly id: string;
  readonly hasKey: boolean;
  /** How many commands had written when it was first sent. */
  readonly sentAfter: number;
  written: number;
  receipts: number;
  answer?: unknown;
}

/** One sending of a request. */
export interface Attempt {
  readonly id: string;
  readonly request: Request;
  /** No node's clock is behind this while it runs. */
  readonly earliest: number;
  wrote?: boolean;
  /** It was told that nothing was written. */
  denied?: boolean;
  mayHaveBeenFull?: boolean;
  soonestDeadline: number;
}

interface BookingAnswer {
  readonly id: string;
  readonly status: string;
  readonly startsAt: string | null;
  readonly quantity: number;
  readonly resourceIds: string[];
  readonly total?: { amount: number } | null;
}

const FOR_LACK_OF_ROOM = ['slot_taken', 'customer_limit_reached'];

/**
 * Checks what clients were told against the log. It does not know when a command was decided, so an answer must be
 * true of some state that the log passed through while the client waited.
 */
export class Answers {
  readonly unanswered = new Set<Attempt>();
  private readonly attempts = new Map<string, Attempt>();
  private readonly histories = new Map<string, { after: number; state: string }[]>();
  private commands = 0;
  private requests = 0;

  constructor(
    private readonly queue: Queue,
    private readonly maxSkewMs: number,
  ) {}

  open(promises: Promises, hasKey: boolean): Request {
    const id = `request-${++this.requests}`;
    return { ...promises, id, hasKey, sentAfter: this.commands, written: 0, receipts: 0 };
  }

  send(request: Request): Attempt {
    const id = `${request.id}.${this.attempts.size}`;
    const attempt = { id, request, earliest: Date.now() - this.maxSkewMs, soonestDeadline: Infinity };
    this.attempts.set(id, attempt);
    this.unanswered.add(attempt);
    this.lookForExcuses(attempt);
    return attempt;
  }

  /** Undefined for what the service does by itself. */
  promisesOf(attemptId: string): Promises | undefined {
    return this.attempts.get(attemptId)?.request;
  }

  /** A command's events are in the log, and have changed these bookings. */
  noteWrite(attemptId: string, hasReceipt: boolean, changed: Iterable<Sale>) {
    this.commands++;
    for (const { id, status, time, quantity, total } of changed) {
      const now = { after: this.commands, state: [status, time?.startsAt, quantity, total].join() };
      if (!this.histories.get(id)?.push(now)) this.histories.set(id, [now]);
    }
    for (const attempt of this.unanswered) this.lookForExcuses(attempt);

    const attempt = this.attempts.get(attemptId);
    if (!attempt) return;
    const { request } = attempt;
    attempt.wrote = true;
    request.written++;
    if (hasReceipt) request.receipts++;
    const times = request.writes === 'steps' ? request.receipts : request.written;
    must('written once', times <= 1, () => `${request.id} is in the log twice.`);
    this.checkDenial(attempt);
  }

  succeeded(attempt: Attempt, answer: unknown) {
    this.unanswered.delete(attempt);
    const { request } = attempt;
    const isThere = request.hasKey ? request.receipts : request.written || request.writes !== 'one';
    must('written once', isThere, () => `${request.id} was acknowledged, and is not in the log.`);

    const isSame = !('answer' in request) || isDeepStrictEqual(asJson(request.answer), asJson(answer));
    must('answer', isSame, () => `A repeat of ${request.id} got another answer.`);
    request.answer = answer;
    if (answer instanceof Object && 'stage' in answer) this.checkBooking(request, answer as never);
  }

  /** With the code of its refusal, or none if the service was too busy or could not reach the store. */
  denied(attempt: Attempt, code?: string) {
    this.unanswered.delete(attempt);
    attempt.denied = true;
    this.checkDenial(attempt);

    const { id, request, mayHaveBeenFull, soonestDeadline } = attempt;
    const isTrue =
      code === 'hold_expired' && request.sale
        ? soonestDeadline <= Date.now() + this.maxSkewMs
        : !request.claimRequest || !FOR_LACK_OF_ROOM.includes(code!) || mayHaveBeenFull;
    must(
      'false refusal',
      isTrue,
      () => `${id} got ${code} for ${request.sale?.id ?? JSON.stringify(request.claimRequest)}.`,
    );
  }

  /** Its client never learned how it ended. */
  lost(attempt: Attempt) {
    this.unanswered.delete(attempt);
  }

  private lookForExcuses(attempt: Attempt) {
    const { claimRequest, sale } = attempt.request;
    if (sale) attempt.soonestDeadline = Math.min(attempt.soonestDeadline, sale.deadline);
    if (!claimRequest || attempt.mayHaveBeenFull) return;
    // Another command has changed the booking, so the model no longer knows what this one asks for.
    const isOvertaken = sale && this.histories.get(sale.id)!.at(-1)!.after > attempt.request.sentAfter;
    attempt.mayHaveBeenFull = isOvertaken || !this.queue.surelyFits(claimRequest, attempt.earliest, sale);
  }

  private checkDenial({ id, request, wrote, denied }: Attempt) {
    const isLie = wrote && denied && request.writes !== 'steps';
    must('written once', !isLie, () => `${id} was told that it had failed, and is in the log.`);
  }

  private checkBooking(
    request: Request,
    { id, status, startsAt, quantity, total, resourceIds }: BookingAnswer,
  ) {
    const chosen = request.claimRequest?.resourceId;
    must(
      'answer',
      !chosen || resourceIds.includes(chosen),
      () => `${request.id} asked for ${chosen}, and got another.`,
    );
    const told = [status, startsAt && Date.parse(startsAt), quantity, total?.amount ?? 0].join();
    const history = this.histories.get(id) ?? [];
    const since = history.findLastIndex(({ after }) => after <= request.sentAfter);
    const wasTrue = history.slice(Math.max(0, since)).some(({ state }) => state === told);
    must('answer', wasTrue, () => `${request.id} was told that ${id} is ${told}, which it was not.`);
  }
}

const asJson = (value: unknown): unknown => JSON.parse(JSON.stringify(value ?? null));
