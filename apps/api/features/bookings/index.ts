export { Party, Taxes } from './price-view.js';
/** What other features may use of this one. */
export { answerLines } from './answers-view.js';
export { checkIfMatch, TakesIfMatch } from './booking-etag.js';
export {
  bookingFacts,
  type BookingFacts,
  BookingView,
  currentView,
  reveal,
  revealAll,
} from './booking-view.js';
export { change, ChangeBooking } from './bookings.commands.js';
export { scoped } from './bookings.queries.js';
export { PayMove, Reduce } from './amendments.schemas.js';
export {
  AcceptTerms,
  BookingsQuery,
  Cancel,
  Confirm,
  Decline,
  DryRun,
  Move,
  NewHold,
  NewQuote,
  QuoteView,
} from './bookings.schemas.js';
export {
  encryptPersonalText,
  hasPersonalText,
  type PersonalText,
  withoutPersonalText,
} from './personal-text.js';
