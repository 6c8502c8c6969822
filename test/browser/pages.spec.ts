// These share a service and a browser.
import './every-page.js';
import './navigation.js';
import './fields.js';
import './forms.js';
import './add-ons.js';
import './promo-codes.js';
import './prices.js';
import './questions.js';
import './tickets.js';
import './back-office.js';
import './mail-wording.js';
import './catalogue.js';
import './publishing.js';
import './accounts.js';
