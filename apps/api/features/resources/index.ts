/** What other features may use of this one. */
export { type AvailabilityRequest, GetAvailability } from './resources.queries.js';
