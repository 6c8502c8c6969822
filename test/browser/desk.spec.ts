// These share a service and a browser. The last moves the clock and sets the business's zone.
import './new-booking.js';
import './booking-changes.js';
import './placing.js';
import './series.js';
import './once.js';
import './bulk.js';
import './desk-role.js';
import './daily-pages.js';
