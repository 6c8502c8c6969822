/** What other features may use of this one. */
export { openToOtherSites } from './other-sites.js';
