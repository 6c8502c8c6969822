/**
 * Who may call each route, written apart from the routes' own declarations. A new route fails the
 * tests until it is listed here.
 */
const TABLE = {
  // These hold no data, or check a signature, token or cookie of their own.
  'nobody admin owner desk door storefront auditor metrics': `
    GET /, GET /admin, GET /admin/*, GET /admin/assets/:name, GET /health/live, GET /health/ready
    GET /book, GET /book/*, GET /book/assets/:name, GET /v1/public/time-zone
    GET /v1/pictures/:id, GET /embed.js
    GET /admin/door, GET /admin/door-worker.js
    GET /openapi.json, GET /docs, GET /docs/, GET /docs/*, GET /docs/index.html, GET /docs/LICENSE
    GET /docs/swagger-ui-init.js, GET /docs/docs/swagger-ui-init.js
    GET /v1/session/options, POST /v1/session/password
    POST /v1/password-links, POST /v1/password-links/inspect, POST /v1/password-links/use
    GET POST DELETE /v1/session, POST /v1/webhooks/stripe, GET /v1/calendars/:id/:token/bookings.ics
    GET /guest/:token, GET /v1/guest/:token, GET /v1/guest/:token/delivery
    POST /v1/guest/:token/cancel, POST /v1/guest/:token/pay-balance, POST /v1/guest/:token/checkout
    GET /v1/guest/:token/tickets, GET /v1/guest/:token/tickets.pdf
    GET /guest/return, GET /guest/pay, GET /v1/guest/:token/booking.ics, GET PATCH /v1/guest/:token/answers
    GET /v1/guest/:token/slots, GET /v1/guest/:token/nights, GET DELETE /v1/guest/:token/waitlist-entry
    POST /v1/guest/:token/move, POST /v1/guest/:token/reduce, POST /v1/guest/:token/renew
    POST /v1/guest/:token/move/preview, POST /v1/guest/:token/reduce/preview, POST /v1/guest/:token/renew/preview
    POST /v1/guest/:token/payment/check, POST /v1/guest/:token/payment/abandon, POST /v1/guest/:token/payment/test-card
    OPTIONS /v1/public/*, GET /v1/public/site, GET /v1/public/offerings, GET /v1/public/offerings/:id
    GET /v1/public/offerings/:id/slots, GET /v1/public/offerings/:id/nights, GET /v1/public/offerings/:id/nearest
    POST /v1/public/quotes, POST /v1/public/holds, GET /v1/public/cart, PATCH DELETE /v1/public/cart/lines/:id
    PUT DELETE /v1/public/cart/promo-code, POST /v1/public/cart/sign-in, POST /v1/public/cart/checkout
    POST /v1/public/cart/abandon, POST /v1/public/cart/refresh, POST /v1/public/cart/test-payment
    GET /v1/public/cart/calendar.ics, POST /v1/public/sign-in-codes, POST /v1/public/sign-ins
    GET DELETE /v1/public/me, GET /v1/public/me/bookings, POST /v1/public/me/bookings/:id/link
    POST /v1/public/waitlist, GET /v1/public/cart/tickets, GET /v1/public/cart/lines/:id/tickets.pdf`,

  // Anyone who has signed in as themselves, and no key.
  person: `
    GET /v1/account, POST /v1/account/password, POST /v1/account/recovery-codes, POST /v1/account/authenticator
    POST /v1/account/authenticator/confirm, POST /v1/account/authenticator/remove
    GET /v1/account/sessions, DELETE /v1/account/sessions/:id`,

  // The catalogue, availability, and what a customer has.
  'admin owner desk storefront auditor': `
    GET /v1/resources, GET /v1/resources/:id, GET /v1/resources/:id/availability, GET /v1/availability/live
    GET /v1/offerings, GET /v1/offerings/:id, GET /v1/offerings/:id/slots, GET /v1/calendar
    GET /v1/bookings, GET /v1/bookings/counts, GET /v1/bookings/:id, GET /v1/carts/:id, GET /v1/customers/:id
    GET /v1/series/:id, GET /v1/bookings/:id/tickets
    GET /v1/waitlist, GET /v1/waitlist/:id, GET /v1/settings, GET /v1/sandbox/clock, GET /v1/customers`,

  // What a customer may do.
  'admin owner desk storefront': `
    POST /v1/quotes, POST /v1/holds, POST /v1/bookings/:id/confirm, POST /v1/bookings/:id/extend, POST /v1/bookings/:id/move
    POST /v1/bookings/:id/cancel, POST /v1/bookings/:id/submit, POST /v1/bookings/:id/pay-balance
    POST /v1/bookings/:id/open, POST /v1/bookings/:id/join, POST /v1/bookings/:id/leave
    POST /v1/bookings/:id/tickets/replace
    POST /v1/bookings/:id/guest-link/resend, PATCH /v1/bookings/:id/answers, PATCH /v1/bookings/:id/metadata
    POST /v1/bookings/:id/reduce, POST /v1/bookings/:id/pay-move, GET /v1/bookings/:id/tickets.pdf
    POST /v1/series, POST /v1/series/quote, POST /v1/series/:id/confirm, POST /v1/series/:id/move, POST /v1/series/:id/cancel
    PATCH DELETE /v1/carts/:id/lines/:bookingId, POST /v1/carts/:id/checkout, POST /v1/carts/:id/abandon
    PUT DELETE /v1/carts/:id/promo-code
    POST /v1/waitlist, POST /v1/waitlist/:id/accept, DELETE /v1/waitlist/:id
    POST /v1/sandbox/payment-intents/:id/pay, POST /v1/sandbox/payment-intents/:id/settle
    POST /v1/sandbox/payment-intents/:id/dispute`,

  // Running a resource.
  'admin owner': `
    PUT PATCH DELETE /v1/resources/:id, POST /v1/resources/:id/unlist, POST /v1/resources/:id/pause
    POST /v1/resources/:id/activate, POST DELETE /v1/resources/:id/calendar-feed, PUT PATCH /v1/offerings/:id
    POST /v1/out-of-step/offerings/:id/update-slots
    POST /v1/out-of-step/offerings/:id/keep-slots, POST /v1/price-previews
    POST /v1/bulk-actions/cancel, POST /v1/bulk-actions/relocate, POST /v1/bulk-actions/reschedule
    POST /v1/bulk-actions/message, POST /v1/bulk-actions/:id/retry, POST /v1/bulk-actions/:id/dismiss
    POST /v1/pictures, DELETE /v1/pictures/:id
    POST /v1/bookings/:id/waive, POST /v1/bookings/:id/refund`,

  // The day's work at a desk.
  'admin owner desk': `
    POST /v1/resources/:id/blocks, DELETE /v1/resources/:id/blocks/:blockId
    POST /v1/bookings/:id/approve, POST /v1/bookings/:id/decline, POST /v1/bookings/:id/start
    POST /v1/bookings/:id/complete, POST /v1/bookings/:id/end-early, POST /v1/bookings/:id/no-show
    POST /v1/bookings/:id/edit, POST /v1/bookings/:id/undo
    POST /v1/bookings/:id/cash, PUT /v1/bookings/:id/add-ons
    PUT /v1/bookings/:id/delivery, POST /v1/bookings/:id/delivery/send, POST /v1/messages/:id/resend
    POST /v1/series/:id/cash, POST /v1/out-of-step/bookings/keep
    POST /v1/customers`,

  'admin owner desk door': `
    POST /v1/check-ins, DELETE /v1/check-ins/:id, GET /v1/check-ins/counts, GET /v1/door-list`,

  // Reads across customers, which can be narrowed to one owner.
  'admin owner desk auditor': `
    GET /v1/overview, GET /v1/names, GET /v1/messages, GET /v1/exports/bookings.csv
    GET /v1/exports/booking-lines.csv
    GET /v1/out-of-step/bookings, GET /v1/out-of-step/offerings
    GET /v1/bulk-actions, GET /v1/bulk-actions/:id
    GET /v1/bookings/:id/history, GET /v1/bookings/:id/delivery
    GET /v1/resources/:id/claims, GET /v1/resources/:id/blocks, GET /v1/resources/:id/calendar-feed`,

  // A person is the shop's, and may have booked with several owners.
  'admin desk storefront': 'PUT PATCH /v1/customers/:id',
  'admin storefront': 'DELETE /v1/customers/:id',
  'admin storefront auditor': 'GET /v1/customers/:id/export',

  'admin auditor metrics': 'GET /metrics',

  // Reads of the whole business.
  'admin auditor': `
    GET /v1/payments, GET /v1/payments/totals, GET /v1/payments/:id, GET /v1/exports/payments.csv
    GET /v1/promo-codes, GET /v1/promo-codes/:code, GET /v1/exports/promo-codes.csv, GET /v1/customer-groups
    GET /v1/staff, GET /v1/staff/:id/sessions, GET /v1/staff-policy
    GET /v1/audit/events, GET /v1/status, GET /v1/api-keys, GET /v1/roles, GET /v1/contacts/:id
    GET /v1/mail-wordings, GET /v1/mail-wordings/:kind/:language, POST /v1/mail-wordings/:kind/:language/preview
    GET /v1/webhook-endpoints, GET /v1/webhook-endpoints/:id/deliveries`,

  // The inbox is a read, but holds guest links, with which its reader could make changes.
  admin: `
    PUT PATCH /v1/settings, POST /v1/api-keys, DELETE /v1/api-keys/:id, PUT DELETE /v1/contacts/:id
    PUT DELETE /v1/mail-wordings/:kind/:language
    POST /v1/staff, DELETE /v1/staff/:id, PUT /v1/staff/:id/details, PUT /v1/staff/:id/role, POST /v1/staff/:id/link
    DELETE /v1/staff/:id/authenticator, DELETE /v1/staff/:id/sessions, POST /v1/staff/:id/erase, PUT /v1/staff-policy
    POST /v1/payments/:id/review, POST /v1/payments/:id/refunds/:refundId/record
    POST /v1/payments/:id/refunds/:refundId/retry, POST /v1/webhook-endpoints, DELETE /v1/webhook-endpoints/:id
    POST /v1/promo-codes, PUT PATCH /v1/promo-codes/:code, PATCH /v1/promo-codes/batches/:batchId
    POST /v1/webhook-endpoints/:id/resume
    POST /v1/webhook-endpoints/:id/deliveries/:deliveryId/redeliver, POST /v1/sandbox/clock, GET /v1/sandbox/inbox`,
};

/** From `GET /v1/carts/:id` to its callers. `nobody` sends no key. */
export const WHO_MAY_CALL = new Map(
  Object.entries(TABLE).flatMap(([callers, routes]) =>
    routes
      .trim()
      .split(/[,\n]\s*/)
      .map((entry) => entry.split(' '))
      .flatMap((words) =>
        words.slice(0, -1).map((method) => [`${method} ${words.at(-1)}`, callers.split(' ')]),
      ),
  ),
);
