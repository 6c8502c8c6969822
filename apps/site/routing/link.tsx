import type { ComponentProps, MouseEvent } from 'react';
import { navigate, ROOT } from './address.js';

export function Link({ to, ...rest }: ComponentProps<'a'> & { to: string }) {
  function follow(event: MouseEvent) {
    if (rest.target || event.metaKey || event.ctrlKey || event.shiftKey || event.altKey) return;
    // A guest link must not stay in the history of a page that may go on to load Stripe.js.
    if (location.href.startsWith(`${ROOT}/guest/`) && !to.startsWith('/guest/')) return;
    event.preventDefault();
    navigate(to);
  }
  return <a href={ROOT + to} onClick={follow} {...rest} />;
}
