/** A message as HTML. Many mail programs drop style sheets and most of CSS, so it has tables and inline styles. */
import type { Card } from './cards.js';
import { linesOf } from './format.js';
import { documentOf, html } from './html.js';
import { type Letter, linksOf } from './letter.js';

const DEFAULT_COLOUR = '#0f5c63';

const SOFT = 'color:#4b5563';

const STYLE = {
  body: 'margin:0;padding:24px 12px;background:#f3f4f6',
  page: 'max-width:560px;margin:0 auto;table-layout:fixed;color:#111827;font:16px/1.5 system-ui,Segoe UI,Arial,sans-serif;overflow-wrap:break-word',
  sheet: 'padding:28px 24px 12px;background:#fff;border-radius:12px',
  brand: 'margin:0 0 24px;font-size:17px;font-weight:600',
  logo: 'height:44px;max-width:200px;margin:0 12px 0 0;object-fit:contain;vertical-align:middle;border:0',
  heading: 'margin:0 0 16px;font-size:24px;line-height:1.25',
  quote: `margin:16px 0;padding:0 0 0 12px;border-left:3px solid #d1d5db;${SOFT}`,
  code: 'margin:20px 0;padding:16px;border-radius:8px;background:#f3f4f6;text-align:center;font:700 32px/1.2 ui-monospace,Consolas,monospace;letter-spacing:4px',
  card: 'margin:20px 0;padding:16px;border:1px solid #e5e7eb;border-radius:10px',
  title: 'margin:0 0 8px;font-size:18px;line-height:1.3',
  amounts:
    'margin:12px 0 0;padding:10px 0 0;border-top:1px solid #e5e7eb;font:inherit;font-size:15px;color:inherit',
  label: `padding:3px 16px 3px 0;font-weight:400;overflow-wrap:anywhere;${SOFT}`,
  value: 'padding:3px 0',
  total: 'padding:3px 0;font-weight:700',
  ticket: 'margin:16px 0 0;padding:16px 8px;border:1px dashed #9ca3af;border-radius:8px;text-align:center',
  button: 'display:inline-block;padding:11px 20px;border-radius:8px;font-weight:600;text-decoration:none',
  footer: `padding:20px 24px 0;font-size:13px;text-align:center;${SOFT}`,
};

/** Black or white, whichever has the better contrast with it by WCAG's formula. That is always at least 4.5. */
function textOn(colour: string) {
  const [red, green, blue] = [1, 3, 5]
    .map((at) => parseInt(colour.slice(at, at + 2), 16) / 255)
    .map((part) => (part <= 0.04045 ? part / 12.92 : ((part + 0.055) / 1.055) ** 2.4));
  return 0.2126 * red! + 0.7152 * green! + 0.0722 * blue! > 0.179 ? '#000' : '#fff';
}

const joined = <Part>(parts: Part[], between: Part) =>
  parts.flatMap((part, index) => (index ? [between, part] : [part]));

const withBreaks = (text: string) =>
  joined(
    linesOf(text).map((line) => html`${line}`),
    html`<br />`,
  );

const paragraph = (text: string) => html`<p style="margin:0 0 12px">${withBreaks(text)}</p>`;

type Row = Card['rows'][number];

/** The label is above its value, because beside it a long one would leave a phone no room. */
const detailOf = ([label, value]: Row) =>
  html`<p style="margin:0 0 8px"><span style="font-size:13px;${SOFT}">${label}</span><br />${value}</p>`;

const amountOf = ([label, value, style]: Row) =>
  html`<tr valign="top">
    <th scope="row" align="left" style="${style === 'total' ? STYLE.total : STYLE.label}">${label}</th>
    <td align="right" nowrap style="${style === 'total' ? STYLE.total : STYLE.value}">${value}</td>
  </tr>`;

function cardOf(
  { title, rows, action, tickets }: Card,
  { t, business: { colour = DEFAULT_COLOUR } }: Letter,
) {
  const amounts = rows.filter(([, , style]) => style);
  return html`<div style="${STYLE.card}">
    <h2 style="${STYLE.title}">${title}</h2>
    ${rows.filter(([, , style]) => !style).map(detailOf)}
    ${
      amounts.length > 0 &&
      html`<table width="100%" cellspacing="0" style="${STYLE.amounts}">
        ${amounts.map(amountOf)}
      </table>`
    }
    ${tickets?.map(
      ({ label, code, cid }) =>
        html`<p style="${STYLE.ticket}">
          <b>${label}</b><br /><img
            src="cid:${cid}"
            width="222"
            height="222"
            alt="${t.say('tickets.qrCode')}"
          /><br /><small>${code}</small>
        </p>`,
    )}
    ${action && html`<p style="margin:16px 0 0"><a href="${action.url}" style="${STYLE.button};background:${colour};color:${textOn(colour)}">${action.label}</a></p>`}
  </div>`;
}

function brandOf({ business: { name, logoUrl } }: Letter) {
  const logo = logoUrl && html`<img src="${logoUrl}" alt="" height="44" style="${STYLE.logo}" />`;
  return (
    (logo ?? name) &&
    html`<p style="${STYLE.brand}">${logo}<span style="vertical-align:middle">${name}</span></p>`
  );
}

function footerOf(letter: Letter) {
  const { name, address = '', phone, email } = letter.business;
  const link = (label: string, url: string) => html`<a href="${url}" style="${SOFT}">${label}</a>`;
  const lines = [
    [name && html`<b>${name}</b>`],
    linesOf(address),
    [phone, email && link(email, `mailto:${encodeURIComponent(email).replace('%40', '@')}`)],
    linksOf(letter).map(({ label, url }) => link(label, url)),
  ].map((parts) => parts.filter(Boolean));
  return lines.map((parts) => parts.length > 0 && html`<div>${joined(parts, ' · ')}</div>`);
}

export function htmlOf(letter: Letter) {
  const { t, business, heading, paragraphs, quote, code, cards, closing } = letter;
  const body = html`<body style="${STYLE.body}">
    <table role="presentation" align="center" width="100%" cellspacing="0" style="${STYLE.page}">
      <tr>
        <td style="${STYLE.sheet};border-top:6px solid ${business.colour ?? DEFAULT_COLOUR}">
          ${brandOf(letter)}
          <h1 style="${STYLE.heading}">${heading}</h1>
          ${paragraphs.map(paragraph)}
          ${quote && html`<blockquote style="${STYLE.quote}">${withBreaks(quote)}</blockquote>`}
          ${code && html`<p style="${STYLE.code}">${code}</p>`} ${cards.map((card) => cardOf(card, letter))}
          ${closing.map(paragraph)}
        </td>
      </tr>
      <tr>
        <td style="${STYLE.footer}">${footerOf(letter)}</td>
      </tr>
    </table>
  </body>`;
  return documentOf(heading, body, undefined, t.language);
}
