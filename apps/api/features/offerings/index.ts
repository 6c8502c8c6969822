/** What other features may use of this one. */
export { FindNights, NightsView } from './nights.query.js';
export { SlotsQuery, SlotsView } from './offerings.schemas.js';
export { FindSlots } from './search.queries.js';
