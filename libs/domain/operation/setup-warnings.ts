import { type Warning, warningOf } from './warnings.js';

/** What the operator has connected. */
export interface Setup {
  readonly sandbox: boolean;
  readonly staffAddress: boolean;
  readonly mailServer: boolean;
  readonly mailSender: boolean;
  readonly publicUrl: boolean;
  readonly stripe?: 'test' | 'live';
  readonly publishableKey: boolean;
}

/** What the business makes use of, so that it hears nothing about the rest. */
export interface Usage {
  readonly prices: boolean;
  readonly deposits: boolean;
  readonly approvals: boolean;
  readonly customers: boolean;
  readonly payments: boolean;
  readonly storefront: boolean;
  /** Something is on the booking site. */
  readonly site: boolean;
  /** Something there has a price that cannot be paid at the desk. */
  readonly siteNeedsCards: boolean;
  /** Owners who have a key, and no resource. */
  readonly idleOwners: readonly string[];
}

const missing = warningOf('setup');

/** Stands for all that a trial copy leaves unconnected on purpose. */
export const TRIAL_COPY = missing(
  'trial_copy',
  'This is a trial copy of a backup. It never calls Stripe, nor sends mail or webhooks.',
  'To go live from the backup, restore it again without --trial.',
);

export function setupWarnings(setup: Setup, usage: Usage): Warning[] {
  const paysOnline = usage.prices && (setup.sandbox || setup.stripe !== undefined);
  const alertsStaff = paysOnline || usage.approvals;
  return [
    !setup.staffAddress &&
      (alertsStaff || setup.mailServer) &&
      missing(
        'no_staff_address',
        'Staff have no email address, so nobody is told of bookings, requests, disputes or failed refunds.',
        'Enter one under Settings, or with PUT /v1/contacts/staff.',
      ),
    // A sandbox has an inbox, an address and a Stripe of its own.
    ...(setup.sandbox
      ? []
      : [
          ...mailWarnings(setup, alertsStaff || usage.customers, usage.site),
          ...stripeWarnings(setup, usage),
        ]),
    ...usage.idleOwners.map((ownerId) =>
      missing(
        'owner_without_resources',
        `The owner "${ownerId}" has a key but no resource, so the key shows nothing.`,
        'Give a resource this owner id. If the id is mistyped, revoke the key and make another.',
        { ownerId },
      ),
    ),
  ].filter((warning) => warning !== false);
}

const mailWarnings = (
  { mailServer, mailSender, publicUrl, staffAddress }: Setup,
  hasNews: boolean,
  hasSite: boolean,
) => [
  !mailServer &&
    (hasNews || staffAddress || hasSite) &&
    missing(
      'no_mail_server',
      'There is no mail server, so customers get no confirmations and staff no alerts.',
      'Set SMTP_URL and MAIL_FROM, and restart.',
    ),
  mailServer &&
    !mailSender &&
    missing(
      'no_mail_sender',
      "Mail goes out under this machine's name, which most mail servers refuse.",
      'Set MAIL_FROM to an address of yours, and restart.',
    ),
  (mailServer || hasSite) &&
    !publicUrl &&
    missing(
      'no_public_url',
      'Customers get no link with which to see, pay for or cancel a booking.',
      'Set PUBLIC_URL to where customers reach this service, and restart.',
    ),
];

const stripeWarnings = ({ stripe, publicUrl, publishableKey }: Setup, usage: Usage) => [
  !stripe &&
    usage.prices &&
    // A business that has taken money without Stripe, and has no shop, sells at its desk.
    (usage.storefront || usage.siteNeedsCards || !usage.payments) &&
    missing(
      'no_stripe',
      'Offerings have prices, but online payment is off, so only staff can sell them.',
      'To take cards, set STRIPE_SECRET_KEY and STRIPE_WEBHOOK_SECRET, and restart.',
    ),
  stripe === 'test' &&
    usage.prices &&
    missing(
      'stripe_test_mode',
      'Stripe is in test mode, so a test card pays for a real booking and no money arrives.',
      'Set STRIPE_SECRET_KEY and STRIPE_WEBHOOK_SECRET to those of live mode, and restart.',
    ),
  stripe !== undefined &&
    ((usage.deposits && publicUrl) || (usage.site && usage.prices)) &&
    !publishableKey &&
    missing(
      'no_publishable_key',
      "Customers cannot pay by card on the booking site, or on their booking's page.",
      'Set STRIPE_PUBLISHABLE_KEY, and restart.',
    ),
];
