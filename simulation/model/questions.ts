import type { Sale } from './sales.js';
import { must } from './violation.js';

export interface AnswerData {
  readonly questionIds?: string[];
  readonly answers?: { questionId: string }[];
}

/** A customer neither gets a booking without giving what it requires, nor takes that back. */
export class Questions {
  private readonly answered = new Set<string>();

  apply(type: string, { questionIds = [], answers = [] }: AnswerData, sale: Sale, actor: string) {
    const keyOf = (questionId: string) => `${sale.id} ${questionId}`;
    const missing = () =>
      sale.terms.questions?.filter(({ id, required }) => required && !this.answered.has(keyOf(id))) ?? [];
    const before = missing().length;
    for (const id of questionIds) this.answered.delete(keyOf(id));
    for (const { questionId } of answers) this.answered.add(keyOf(questionId));
    if (actor !== 'storefront') return;
    const allowed = type === 'BookingConfirmed' ? 0 : before;
    must(
      'free lunch',
      missing().length <= allowed,
      () => `${type} leaves ${sale.id} without a required answer.`,
    );
  }
}
