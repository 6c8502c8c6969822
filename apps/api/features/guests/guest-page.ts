import type { Stage } from '#libs/domain/booking/stage.js';
import { balanceChargeAt } from '#libs/domain/collecting/scheduled-charge.js';
import { formatDay, formatInstant, formatMoney } from '#libs/notifications/format.js';
import { html } from '#libs/notifications/html.js';
import type { GuestBookingData } from './guests.queries.js';
import { type Notice, NOTICES } from './notices.js';
import { page } from './page.js';
import { questionFields } from './question-fields.js';

const STAGES: Record<Stage, string> = {
  awaiting_payment: 'Kept for you',
  awaiting_approval: 'Waiting for the owner',
  confirmed: 'Confirmed',
  in_progress: 'In progress',
  needs_review: 'Completed',
  completed: 'Completed',
  closed: 'Completed',
  no_show: 'Missed',
  expired: 'Expired',
  cancelled: 'Cancelled',
};

interface Circumstances {
  readonly takesCards: boolean;
  /** The guest is back from paying, and Stripe's word may not have reached us yet. */
  readonly hasPaid?: boolean;
  readonly notice?: Notice;
}

const isOffer = ({ view, booking }: GuestBookingData) => view.stage === 'awaiting_payment' && booking.entryId;

export function bookingPage(data: GuestBookingData, circumstances: Circumstances) {
  const { view, booking, card } = data;
  const { notice } = circumstances;
  const until = view.stage.startsWith('awaiting') && formatInstant(booking.expiresAt!, booking.timeZone);
  const rows = until ? [...card.rows, [view.checkout ? 'Accept by' : 'Kept until', until]] : card.rows;
  return page(
    card.title,
    html`${notice && html`<p role="alert">${NOTICES[notice]}</p>`}
      <p class="stage ${view.stage}">${isOffer(data) ? 'Offered to you' : STAGES[view.stage]}</p>
      <h1>${card.title}</h1>
      <dl>
        ${rows.map(
          ([label, value]) =>
            html`<dt>${label}</dt>
              <dd>${value}</dd>`,
        )}
      </dl>
      ${[delivery(data), payment(data, circumstances), cancellation(data)]}`,
  );
}

function delivery({ view: { delivery }, booking }: GuestBookingData) {
  if (!delivery) return undefined;
  const lastDay = formatDay(booking.delivery!.expiresOn);
  return html`<section>
    <h2>Your delivery</h2>
    ${
      delivery.url
        ? html`<p>You can open it until the end of ${lastDay}.</p>
            <a href="${delivery.url}" rel="noreferrer">Open your delivery</a>`
        : html`<p>It is no longer available. Please ask us for a new link.</p>`
    }
  </section>`;
}

function payment(data: GuestBookingData, circumstances: Circumstances) {
  const { view, booking } = data;
  const isHold = view.stage === 'awaiting_payment';
  if (!isHold && !(booking.confirmedAt && view.balance?.amount)) return undefined;
  if (circumstances.hasPaid || booking.account?.isProcessing) {
    return html`<section>
      <h2>Thank you</h2>
      <p>Your payment will show here once the bank has confirmed it. There is nothing more for you to do.</p>
      <a href="?">Look again</a>
    </section>`;
  }
  return isHold ? checkout(data, circumstances) : balance(data, circumstances);
}

function checkout({ view: { checkout }, booking }: GuestBookingData, { takesCards }: Circumstances) {
  const due = checkout?.due?.amount ? checkout.due : undefined;
  if (!checkout || (due && !takesCards)) {
    return html`<section>
      <h2>It is not booked yet</h2>
      <p>Please finish it where you booked, and give the reference above.</p>
    </section>`;
  }
  const needsOwner = booking.terms.approval && !booking.approvedAt;
  return html`<section>
    <h2>It is not booked yet</h2>
    ${needsOwner && html`<p>Once you accept, the owner is asked to approve.${due && ' Your card is charged only if they do.'}</p>`}
    <form method="post">
      ${questionFields(checkout.questions ?? [], booking.quantity)}
      ${
        checkout.terms &&
        html`<p class="terms" tabindex="0">${checkout.terms}</p>
          <label><input type="checkbox" name="acceptTerms" required /> I accept these terms</label>`
      }
      <button name="pay" value="${due?.amount ?? 0}">
        ${due ? `Accept and pay ${formatMoney(due)}` : 'Accept'}
      </button>
    </form>
  </section>`;
}

function balance(
  { view: { balance, canPayBalance }, booking }: GuestBookingData,
  { takesCards }: Circumstances,
) {
  const chargeAt = !booking.chargeFailures && balanceChargeAt(booking);
  const online = takesCards && canPayBalance;
  return html`<section>
    <h2>${formatMoney(balance!)} still to pay</h2>
    ${chargeAt && html`<p>It will be charged to your saved payment method on ${formatInstant(chargeAt, booking.timeZone)}.</p>`}
    ${online && html`<form method="post"><button name="pay" value="${balance!.amount}">Pay it now</button></form>`}
    ${!online && !chargeAt && html`<p>Please pay it where you booked, and give the reference above.</p>`}
  </section>`;
}

function cancellation(data: GuestBookingData) {
  const {
    canCancel,
    refundIfCancelled: refund,
    feeIfCancelled: fee,
    withheldIfCancelled: withheld,
    paid,
  } = data.view;
  if (!canCancel) return undefined;
  const [summary, button] = isOffer(data)
    ? ['Decline this offer', 'Yes, decline it']
    : ['Cancel this booking', 'Yes, cancel it'];
  const outcome = refund?.amount
    ? `If you cancel now, ${data.booking.account?.paidByAnother ? 'whoever paid gets' : 'you get'} ${formatMoney(refund)} back.`
    : paid?.amount
      ? 'If you cancel now, you get nothing back.'
      : isOffer(data)
        ? 'It goes to the next in line, and costs you nothing.'
        : 'Cancelling costs you nothing.';
  const forOthers =
    withheld &&
    `The rest of your order loses discount, and ${formatMoney(withheld)} of what you paid goes towards that. `;
  const waits = refund?.amount && data.booking.account?.disputes?.disputed;
  return html`<details>
    <summary>${summary}</summary>
    <form method="post">
      <p>
        ${outcome} ${forOthers}${waits ? 'The refund waits for your bank to decide your dispute. ' : ''}It
        cannot be undone.
      </p>
      <input type="hidden" name="fee" value="${fee?.amount ?? 0}" />
      <button name="cancelWithRefund" value="${refund?.amount ?? 0}">${button}</button>
    </form>
  </details>`;
}
