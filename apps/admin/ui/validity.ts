import { type SyntheticEvent, useEffect, useRef, useState } from 'react';

/**
 * For a field whose text cannot be saved. The browser will not send its form meanwhile. The fault is shown once the
 * field is left or the form is tried, because most text passes through nonsense while it is typed.
 */
export function useValidity(fault?: string) {
  const ref = useRef<HTMLInputElement>(null);
  const [isShown, setShown] = useState(false);
  if (isShown && !fault) setShown(false);
  useEffect(() => ref.current?.setCustomValidity(fault ?? ''), [fault]);
  const show = () => setShown(true);
  // The browser's own bubble would cover the fault, and any answers under it.
  function onInvalid(event: SyntheticEvent<HTMLInputElement>) {
    if (!fault) return;
    event.preventDefault();
    event.currentTarget.focus();
    show();
  }
  return { shown: isShown ? fault : undefined, input: { ref, onBlur: show, onInvalid } };
}
