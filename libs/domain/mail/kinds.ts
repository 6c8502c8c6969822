/**
 * Every kind of message, and who gets it. `owners` must act, so a message that finds no address is kept
 * in the log. `other_owners` are only kept informed: of what someone else did, and if they have an address.
 */
export const AUDIENCE = {
  confirmed: 'customer',
  reminder: 'customer',
  moved: 'customer',
  changed: 'customer',
  cancelled: 'customer',
  ended_early: 'customer',
  handed_over: 'customer',
  booking_made: 'other_owners',
  booking_moved: 'other_owners',
  booking_cancelled: 'other_owners',
  request_sent: 'customer',
  request_received: 'owners',
  request_approved: 'customer',
  request_declined: 'customer',
  request_expired: 'customer',
  entry_joined: 'customer',
  offer: 'customer',
  offer_to_approve: 'owners',
  offer_accepted: 'customer',
  offer_ended: 'customer',
  entry_message: 'owners',
  renewal_invitation: 'customer',
  entry_voided: 'customer',
  entry_expired: 'customer',
  receipt: 'customer',
  payment_processing: 'customer',
  payment_overdue: 'customer',
  payment_failed: 'customer',
  payment_returned: 'customer',
  refund: 'customer',
  refund_failed: 'customer',
  charge_failed: 'customer',
  balance_due: 'customer',
  payment_alert: 'staff',
  undeliverable: 'staff',
  guest_link: 'customer',
  tickets_replaced: 'customer',
  delivery: 'customer',
  abandoned_cart: 'customer',
  announcement: 'customer',
} as const;
export type Kind = keyof typeof AUDIENCE;

/** These tell a customer where a booking stands, so each makes the ones before it out of date. */
const STATUS_KINDS = new Set<Kind>([
  'confirmed',
  'moved',
  'changed',
  'cancelled',
  'ended_early',
  'handed_over',
  'request_sent',
  'request_approved',
  'request_declined',
  'request_expired',
  'offer',
  'offer_accepted',
  'offer_ended',
  'delivery',
]);

export const tellsStatus = ({ kind }: { kind: Kind }) => STATUS_KINDS.has(kind);
