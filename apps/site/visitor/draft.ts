/** What a visitor has typed at checkout. The service keeps none of it until they go on to pay. */
import { stored } from '../api/stored.js';
import type { Booking } from '../api/types.js';
import type { Answers } from '../booking/questions.js';
import { HOUR } from '../language/days.js';

export interface Draft {
  name: string;
  email: string;
  phone: string;
  /** By `answersKey`. */
  answers: Record<string, Answers>;
  /** The terms of approval that were ticked. */
  accepted?: string;
  atDesk?: boolean;
  /** What is in the field for a promo code, while that is open. */
  typedCode?: string;
  /** The last checkout that was sent. */
  sent?: string;
  savedAt: number;
}

const draft = stored<Draft>('draft');
const EMPTY: Draft = { name: '', email: '', phone: '', answers: {}, savedAt: 0 };

/** Not the booking's id, so that the answers are still there when a hold has lapsed and is made again. */
export const answersKey = ({ offeringId, startsAt }: Pick<Booking, 'offeringId' | 'startsAt'>) =>
  `${offeringId} ${startsAt}`;

export const readDraft = () => draft.get() ?? EMPTY;
export const useDraft = () => draft.useValue() ?? EMPTY;
export const editDraft = (changes: Partial<Draft>) =>
  draft.set({ ...readDraft(), ...changes, savedAt: Date.now() });

/** For a line that moves to another time. */
export function carryAnswers(line: Booking, startsAt: Booking['startsAt']) {
  const { answers } = readDraft();
  const given = answers[answersKey(line)];
  if (given) editDraft({ answers: { ...answers, [answersKey({ ...line, startsAt })]: given } });
}

export const forgetDraft = () => draft.set(undefined);

/** It is personal, and the computer may be shared. */
export function forgetOldDraft() {
  if (readDraft().savedAt < Date.now() - HOUR) forgetDraft();
}
