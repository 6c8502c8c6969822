import type { ComponentProps, MouseEvent } from 'react';

interface ButtonProps extends ComponentProps<'button'> {
  look?: 'primary' | 'danger' | 'quiet';
  wide?: boolean;
  /** It ignores presses, but keeps the keyboard's focus, which `disabled` would lose. */
  busy?: boolean;
}

export function Button({ look, wide, busy, onClick, children, ...rest }: ButtonProps) {
  function press(event: MouseEvent<HTMLButtonElement>) {
    // The second click of a double click may land on a button that the first has only just brought there.
    if (busy || event.detail > 1) event.preventDefault();
    else onClick?.(event);
  }
  return (
    <button
      type="button"
      className={['button', look, wide && 'wide'].filter(Boolean).join(' ')}
      aria-disabled={busy || undefined}
      onClick={press}
      {...rest}
    >
      {busy && <span className="spinner" />}
      {children}
    </button>
  );
}
