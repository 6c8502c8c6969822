/** What other features may use of this one. */
export { GuessLimiter } from './guess-limiter.js';
export { ListPromoCodes } from './promo-codes.handlers.js';
export { PromoCodesModule } from './promo-codes.module.js';
export { type PromoCodeView, PromoFilter, TypedCode } from './promo-codes.schemas.js';
