/** The longest gap that most systems count as a double click. */
export const DOUBLE_CLICK_MS = 500;

const controlOf = ({ target }: MouseEvent) => (target as Element).closest('button, a, label') ?? target;

/**
 * The first click of a double click can open a dialog, close one or remove a row. The second would then press whatever
 * has come under the pointer, unseen. So it counts only on the control that took the first.
 */
export function ignoreStrayClicks() {
  let pressed: EventTarget | null = null;
  function check(event: MouseEvent) {
    // `detail` counts the clicks in a row. A label passes its click on to its input.
    if (event.detail < 2) pressed = controlOf(event);
    else if (controlOf(event) !== pressed && !(event.target instanceof HTMLInputElement)) {
      event.preventDefault();
      event.stopPropagation();
    }
  }
  addEventListener('click', check, { capture: true });
}
