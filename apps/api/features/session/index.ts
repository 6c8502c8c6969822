/** What other features may use of this one. */
export { BrowserSessions } from './browser-sessions.js';
export { Session } from './session-view.js';
export { SessionModule } from './session.module.js';
