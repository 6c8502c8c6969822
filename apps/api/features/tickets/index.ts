/** What other features may use of this one. */
export { HolderTickets, toPrint } from './holder-tickets.js';
export { TicketsModule } from './tickets.module.js';
export { HolderTicketList } from './tickets.schemas.js';
