import { askForBalance } from '#libs/domain/collecting/checkout.js';
import { takeCash } from '#libs/domain/collecting/receive.js';
import { refundByStaff } from '#libs/domain/refunding/refunds.js';
import * as actions from '#libs/domain/selling/actions.js';
import { editAddOns } from '#libs/domain/selling/add-ons.js';
import { editBooking, reduceBooking, waiveBalance } from '#libs/domain/selling/amend.js';
import { changeQuantity } from '#libs/domain/selling/cart-lines.js';
import { moveBooking } from '#libs/domain/selling/move.js';
import { joinBooking, leaveBooking, setFillTarget } from '#libs/domain/selling/participants.js';
import { undoStep } from '#libs/domain/selling/undo.js';

/** The decision behind each action on a booking, by the name that `actions` gives it. */
export const DECISIONS = {
  confirm: actions.confirmBooking,
  submit: actions.submitBooking,
  approve: actions.approveBooking,
  decline: actions.declineBooking,
  extend: actions.extendBooking,
  move: moveBooking,
  open: setFillTarget,
  join: joinBooking,
  leave: leaveBooking,
  start: actions.startBooking,
  complete: actions.completeBooking,
  'end-early': actions.endEarly,
  'no-show': actions.markNoShow,
  cancel: actions.cancelBooking,
  'pay-balance': (context, caller, id) => askForBalance(context, caller, id, { check: () => undefined }),
  cash: takeCash,
  refund: refundByStaff,
  'add-ons': editAddOns,
  reduce: reduceBooking,
  edit: editBooking,
  undo: undoStep,
  waive: waiveBalance,
  resize: changeQuantity,
};
