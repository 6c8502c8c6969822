/** What the guest page can say about the form that was just sent. A refusal's code names its notice. */
export const NOTICES = {
  declined: 'The payment was declined, so you have not been charged. You can try again.',
  cards_down:
    'We cannot take payments just now. Your booking is unchanged, and no new payment was taken. Please try again in a few minutes.',
  amount_changed:
    'The amount to pay has changed since you opened the page, so you have not been charged. The new amount is below.',
  nothing_due: 'It has been paid already, so you have not been charged again.',
  payment_in_flight: 'Another payment for this booking is under way, so you have not been charged again.',
  terms_not_accepted: 'Please accept the terms first.',
  answers_required: 'Please answer every question below. You have not been charged.',
  hold_expired: 'We are sorry: the time to accept has run out. You have not been charged.',
  not_offered: 'We are sorry: that time is no longer offered. You have not been charged.',
  not_paid: 'That could not be done here, and you have not been charged. Your booking stands as shown below.',
  not_cancelled:
    'Nothing was cancelled, because the booking or its refund has changed since you opened the page. See below for how it stands.',
};
export type Notice = keyof typeof NOTICES;
