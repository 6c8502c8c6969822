/** The site's side of the widget. In a frame a visitor only browses and chooses, so nothing is stored or held there. */

/** What a frame tells the page around it. It must hold nothing private, because any site can frame this one. */
export interface FrameMessage {
  readonly holdfast: 'height';
  readonly pixels: number;
  /** Which page has that height. */
  readonly path: string;
}

export const isFramed = window.self !== window.top;

/** Keeps the widget as tall as its content. Outside a frame it does nothing. */
export function startFrame() {
  if (!isFramed) return;
  const root = document.documentElement;
  root.dataset.embed = '';
  new ResizeObserver(() => {
    const message: FrameMessage = {
      holdfast: 'height',
      pixels: Math.ceil(root.getBoundingClientRect().height),
      path: location.pathname,
    };
    window.parent.postMessage(message, '*');
  }).observe(root);
}

/**
 * Goes on at `path` outside the frame, where storage works and the visitor can see whom they are paying.
 * Browsers allow this only during a click or a key press, so await nothing before it.
 */
export function leaveFrame(path: string) {
  // Site builders put a widget in a frame of their own, which may not replace the page but may open a tab.
  const target = window.parent === window.top ? '_top' : '_blank';
  window.open(new URL(path, location.origin), target, 'noopener');
}
