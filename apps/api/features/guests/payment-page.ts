import type { Money } from '#libs/domain/money/money.js';
import { formatMoney } from '#libs/notifications/format.js';
import { html, Markup } from '#libs/notifications/html.js';
import { type Page, page, sourceHash } from './page.js';

// The scripts are the same for every guest, so that a policy can name them by their hashes.

/** Stripe.js reports the address of its page, so the guest link leaves the address bar before it loads. */
const HIDE_LINK = `
sessionStorage.setItem('booking', location.pathname);
history.replaceState(null, '', 'return');
`;

const TAKE_CARD = `
const form = document.forms[0], button = form.querySelector('button'), notice = document.querySelector('[role=alert]');
if (window.Stripe) {
  const stripe = Stripe(form.dataset.key);
  const theme = matchMedia('(prefers-color-scheme: dark)').matches ? 'night' : 'stripe';
  const elements = stripe.elements({ clientSecret: form.dataset.secret, appearance: { theme } });
  elements.create('payment').mount('#card');
  button.disabled = false;
  form.onsubmit = async (event) => {
    event.preventDefault();
    button.disabled = true;
    const confirmParams = { return_url: location.origin + location.pathname };
    const { error } = await stripe.confirmPayment({ elements, confirmParams }).catch((error) => ({ error }));
    // The payment was withdrawn or made meanwhile. The booking's page says how things stand.
    if (error?.code === 'payment_intent_unexpected_state')
      return location.replace(sessionStorage.getItem('booking') + '?pay=' + form.dataset.amount);
    notice.textContent = error?.message ?? '';
    button.disabled = !error;
  };
} else notice.textContent = 'The card form could not be loaded. Go back, and try again.';
`;

/** Only the tab that left for Stripe knows the guest link. */
const GO_BACK = `
const booking = sessionStorage.getItem('booking'), status = new URLSearchParams(location.search).get('redirect_status');
if (booking) location.replace(booking + (status ? '?redirect_status=' + encodeURIComponent(status) : ''));
`;

const SCRIPTS = new Markup(
  `<script>${HIDE_LINK}</script><script src="https://js.stripe.com/v3/"></script><script>${TAKE_CARD}</script>`,
);

const STRIPE_JS = ['https://js.stripe.com', 'https://*.js.stripe.com'];

/** Stripe.js styles the frames that it adds, hence the attributes. */
const STRIPE_POLICY = {
  'script-src': [...STRIPE_JS, sourceHash(HIDE_LINK), sourceHash(TAKE_CARD)],
  'frame-src': [...STRIPE_JS, 'https://hooks.stripe.com'],
  'connect-src': ['https://api.stripe.com'],
  'img-src': ['https://*.stripe.com'],
  'style-src-attr': ["'unsafe-inline'"],
};

interface Heading {
  readonly title: string;
  readonly due: Money;
  readonly notice?: string;
}

const allowing = ({ source, policy }: Page, more: Page['policy']): Page => ({
  source,
  policy: { ...policy, ...more },
});

const paymentPage = ({ title, due, notice }: Heading, form: Markup) =>
  page(
    title,
    html`<p role="alert">${notice}</p>
      <p class="stage">${title}</p>
      <h1>Pay ${formatMoney(due)}</h1>
      ${form}
      <a class="quiet" href="?">Back to your booking</a>`,
  );

/** The card goes from the guest's browser to Stripe. */
export function stripePage(heading: Heading, publishableKey: string, clientSecret: string) {
  const form = html`<form
      data-key="${publishableKey}"
      data-secret="${clientSecret}"
      data-amount="${heading.due.amount}"
    >
      <div id="card"></div>
      <noscript>The card form needs JavaScript.</noscript>
      <button disabled>Pay ${formatMoney(heading.due)}</button>
    </form>
    ${SCRIPTS}`;
  return allowing(paymentPage(heading, form), STRIPE_POLICY);
}

export const testCardPage = (heading: Heading) =>
  paymentPage(
    heading,
    html`<form method="post">
      <p>This is a sandbox, so no money moves.</p>
      <input type="hidden" name="pay" value="${heading.due.amount}" />
      <button name="testCard" value="good">Pay with a test card</button>
      <button name="testCard" value="declined" class="quiet">Be declined</button>
    </form>`,
  );

export const RETURN_PAGE = allowing(
  page(
    'Your payment',
    html`<h1>You are back from paying</h1>
      <p>
        We write to you when your payment has arrived. To see how your booking stands, open the link in our
        mail.
      </p>
      ${new Markup(`<script>${GO_BACK}</script>`)}`,
  ),
  { 'script-src': [sourceHash(GO_BACK)] },
);
