export { sendSitePage } from './site-page.js';
