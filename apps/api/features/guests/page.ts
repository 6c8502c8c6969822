/** The frame and the styles of every page that a guest sees. */
import { hash } from 'node:crypto';
import { documentOf, html, Markup } from '#libs/notifications/html.js';
import type { ContentPolicy } from '../../platform/http/security-headers.js';

const CSS = `
:root { color-scheme: light dark; --page: #f3f4f6; --sheet: #fff; --ink: #111827; --soft: #4b5563; --line: #e5e7eb; --good: #0f5c63; --bad: #b42318 }
@media (prefers-color-scheme: dark) {
  :root { --page: #0b0f14; --sheet: #161c24; --ink: #f3f4f6; --soft: #a8b1bd; --line: #2b3441; --good: #6fd0d8; --bad: #fda29b }
}
body { margin: 0; padding: 24px 12px; background: var(--page); color: var(--ink); font: 16px/1.5 system-ui, sans-serif }
main { max-width: 520px; margin: 0 auto; padding: 24px; border-radius: 12px; background: var(--sheet); overflow-wrap: anywhere }
h1 { margin: 0 0 16px; font-size: 24px; line-height: 1.25 }
h2 { margin: 0; font-size: 18px }
p { margin: 8px 0 0 }
dl { display: grid; grid-template-columns: fit-content(50%) 1fr; gap: 6px 20px; margin: 0 }
dt { color: var(--soft) }
dd { margin: 0 }
section, details { margin-top: 20px; padding-top: 20px; border-top: 1px solid var(--line) }
summary { color: var(--bad); font-weight: 600; cursor: pointer }
a, button { display: inline-block; margin-top: 12px; padding: 12px 20px; border: 0; border-radius: 8px; background: var(--good); color: var(--sheet); font: inherit; font-weight: 600; text-decoration: none; cursor: pointer }
details button { background: var(--bad) }
button:disabled { opacity: .6; cursor: wait }
.quiet { background: none; color: var(--good); box-shadow: inset 0 0 0 1px var(--line) }
label { display: block; margin-top: 12px }
input:not([type=checkbox]), select { display: block; box-sizing: border-box; width: 100%; margin-top: 4px; padding: 8px; font: inherit }
.terms { max-height: 12em; overflow: auto; padding: 12px; border: 1px solid var(--line); border-radius: 8px; white-space: pre-line }
#card { margin-top: 16px }
.stage { margin: 0 0 4px; color: var(--good); font-weight: 600 }
.cancelled, .expired, .no_show { color: var(--bad) }
[role=alert]:empty { display: none }
[role=alert] { margin: 0 0 16px; padding: 12px; border: 1px solid var(--bad); border-radius: 8px }
`;

const STYLE = new Markup(`<style>${CSS}</style>`);

export const sourceHash = (source: string) => `'sha256-${hash('sha256', source, 'base64')}'`;

/** A page, and the content security policy under which it works. */
export interface Page {
  readonly source: string;
  readonly policy: ContentPolicy;
}

const POLICY = { 'style-src': [sourceHash(CSS)] };

export const page = (title: string, content: Markup): Page => ({
  source: documentOf(
    title,
    html`<body>
      <main>${content}</main>
    </body>`,
    STYLE,
  ),
  policy: POLICY,
});

export const problemPage = (detail: string) =>
  page(
    'Your booking',
    html`<h1>We cannot show this booking</h1>
      <p>${detail}</p>`,
  );
