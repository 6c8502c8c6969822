import { may, type Principal } from '../access/principal.js';
import { forbidden } from '../refusal.js';

export interface AgreedTotal {
  /** With tax. */
  readonly amount: number;
  /** Encrypted. Absent in a preview. */
  readonly reason?: string;
}

export function requireMayAgree(caller: Principal, agreed?: AgreedTotal) {
  if (agreed && !may(caller, 'bookings.set-price')) throw forbidden('Only staff can agree another total.');
}
