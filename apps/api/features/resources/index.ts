/** What other features may use of this one. */
export { type AvailabilityRequest, GetAvailability, visibleResource } from './resources.queries.js';
