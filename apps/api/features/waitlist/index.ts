/** What other features may use of this one. */
export { EntryView, entryViews } from './waitlist.schemas.js';
export { ChangeEntry } from './waitlist.handlers.js';
