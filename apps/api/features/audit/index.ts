/** What other features may use of this one. */
export { EventView, eventView } from './audit.schemas.js';
