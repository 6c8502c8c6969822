/** One message, laid out as plain text and as HTML. */
import type { Card } from './cards.js';
import { oneLine } from './format.js';
import { documentOf, html } from './html.js';

export interface Letter {
  readonly heading: string;
  readonly paragraphs: string[];
  readonly quote: string | null;
  readonly cards: Card[];
}

export function subjectOf({ heading, cards: [first, ...others] }: Letter) {
  if (!first) return heading;
  return `${heading.replace(/\?$/, '')}: ${first.title}${others.length ? ` and ${others.length} more` : ''}`;
}

const linesOf = (text: string) => text.split(/\r\n|[\n\r\u2028\u2029]/).map(oneLine);

export function textOf({ heading, paragraphs, quote, cards }: Letter) {
  const blocks = [
    [heading],
    ...paragraphs.map((paragraph) => [paragraph]),
    ...(quote ? [linesOf(quote).map((line) => `> ${line}`)] : []),
    ...cards.map(({ title, rows, action, tickets = [] }) => [
      title,
      ...rows.map(([label, value]) => `  ${label}: ${value}`),
      ...(action ? [`  ${action.label}: ${action.url}`] : []),
      ...tickets.map(({ label, code }) => `  ${label}: ${code}`),
    ]),
  ];
  return `${blocks.map((lines) => lines.join('\n')).join('\n\n')}\n`;
}

// Many mail programs drop style sheets, so styles are inline.
const STYLE = {
  body: 'margin:0;padding:24px 12px;background:#f3f4f6;color:#111827;font:16px/1.5 system-ui,Segoe UI,Arial,sans-serif',
  sheet:
    'max-width:520px;margin:0 auto;padding:24px;background:#fff;border-radius:12px;overflow-wrap:anywhere',
  heading: 'margin:0 0 16px;font-size:24px;line-height:1.25',
  quote: 'margin:16px 0;padding:0 0 0 12px;border-left:3px solid #d1d5db;color:#4b5563',
  title: 'margin:24px 0 8px;padding:20px 0 0;border-top:1px solid #e5e7eb;font-size:18px',
  label: 'padding:3px 20px 3px 0;color:#4b5563;font-weight:400',
  ticket: 'margin:20px 0 0;padding:16px 8px;border:1px dashed #9ca3af;border-radius:8px;text-align:center',
  button:
    'display:inline-block;padding:10px 20px;border-radius:8px;background:#0f5c63;color:#fff;font-weight:600;text-decoration:none',
};

const cardOf = ({ title, rows, action, tickets }: Card) => html`
  <h2 style="${STYLE.title}">${title}</h2>
  <table cellspacing="0" cellpadding="3" style="font:inherit">
    ${rows.map(
      ([label, value]) =>
        html`<tr valign="top">
          <th align="left" style="${STYLE.label}">${label}</th>
          <td>${value}</td>
        </tr>`,
    )}
  </table>
  ${tickets?.map(
    ({ label, code, cid }) =>
      html`<p style="${STYLE.ticket}"><b>${label}</b><br /><img src="cid:${cid}" width="222" height="222" alt="QR code" /><br /><small>${code}</small></p>`,
  )}
  ${action && html`<p style="margin:16px 0 0"><a href="${action.url}" style="${STYLE.button}">${action.label}</a></p>`}
`;

export const htmlOf = ({ heading, paragraphs, quote, cards }: Letter) =>
  documentOf(
    heading,
    html`<body style="${STYLE.body}">
      <div style="${STYLE.sheet}">
        <h1 style="${STYLE.heading}">${heading}</h1>
        ${paragraphs.map((paragraph) => html`<p style="margin:0 0 12px">${paragraph}</p>`)}
        ${quote && html`<blockquote style="${STYLE.quote}">${linesOf(quote).map((line) => html`${line}<br />`)}</blockquote>`}
        ${cards.map(cardOf)}
      </div>
    </body>`,
  );
