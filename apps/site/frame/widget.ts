/** `/embed.js`, which runs in other people's pages. Each tag puts one frame where it stands, and sets no global, cookie or style. */
import type { FrameMessage } from './frame.js';

const FIRST_HEIGHT_PIXELS = 600;

function frameFor({
  src,
  dataset: { offering, lang, theme = 'light', title = 'Booking' },
}: HTMLScriptElement) {
  const address = new URL(offering ? `book/${encodeURIComponent(offering)}` : 'book', src);
  address.search = new URLSearchParams({
    theme,
    ...(lang && { lang }),
    ...(offering && { only: '1' }),
  }).toString();
  const frame = Object.assign(document.createElement('iframe'), { src: address.href, title });
  frame.style.cssText = `display:block;width:100%;height:${FIRST_HEIGHT_PIXELS}px;border:0;border-radius:12px`;
  return frame;
}

function followContent(frame: HTMLIFrameElement) {
  const { origin } = new URL(frame.src);
  let lastPath: string | undefined;
  addEventListener('message', (event: MessageEvent<FrameMessage | null>) => {
    if (event.source !== frame.contentWindow || event.origin !== origin) return;
    if (event.data?.holdfast !== 'height') return;
    const { pixels, path } = event.data;
    // Someone who chose from the foot of a long list would otherwise be left below the page that replaced it.
    if (lastPath && path !== lastPath && frame.getBoundingClientRect().top < 0) frame.scrollIntoView();
    lastPath = path;
    if (pixels > 0) frame.style.height = `${pixels}px`;
  });
}

const script = document.currentScript as HTMLScriptElement;

function insert() {
  const frame = frameFor(script);
  followContent(frame);
  if (document.body.contains(script)) script.after(frame);
  else document.body.append(frame);
}

// A tag in the head runs before there is a body.
if (document.querySelector('body')) insert();
else addEventListener('DOMContentLoaded', insert);
