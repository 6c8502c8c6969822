/** What other features may use of this one. */
export { openToOtherSites } from './other-sites.js';
export { PublicProblems } from './public-problems.js';
export { TestPayment } from './public.schemas.js';
