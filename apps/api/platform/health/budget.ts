import type { ServerResponse } from 'node:http';
import type { Socket } from 'node:net';

/** An amount that requests borrow from, each until its answer has left or its connection has closed. */
export class Budget {
  used = 0;
  /**
   * What each connection has borrowed. Any rest is repaid when it closes, because Node emits no event for a
   * pipelined answer that is never sent.
   */
  private readonly debts = new WeakMap<Socket, { amount: number }>();

  constructor(readonly limit: number) {}

  /** Whether there was room. There always is for a first borrower, however much it needs. */
  lend(response: ServerResponse, amount = 1) {
    const { socket } = response.req;
    if (this.used && this.used + amount > this.limit) return false;
    if (socket.destroyed) return true;
    const debt = this.debts.get(socket) ?? this.open(socket);
    debt.amount += amount;
    this.used += amount;
    response.once('close', () => this.repay(debt, Math.min(amount, debt.amount)));
    return true;
  }

  private open(socket: Socket) {
    const debt = { amount: 0 };
    this.debts.set(socket, debt);
    socket.once('close', () => this.repay(debt, debt.amount));
    return debt;
  }

  private repay(debt: { amount: number }, amount: number) {
    debt.amount -= amount;
    this.used -= amount;
  }
}
