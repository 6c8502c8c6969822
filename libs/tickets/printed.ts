/** Tickets as their holder gets them: QR codes for a screen, and a PDF. */
import type { Business } from '#libs/domain/site/business.js';
import type { Card } from '#libs/notifications/cards.js';
import { linesOf } from '#libs/notifications/format.js';
import { linksOf } from '#libs/notifications/letter.js';
import type { Translator } from '#libs/notifications/translator.js';
import { type PdfDocument, renderPdf } from '#libs/pdf/render.js';

export interface PrintedTicket {
  readonly code: string;
  readonly title: string;
  /** Such as "Ticket 2 of 3 · Child · Ann Lee". */
  readonly label: string;
  readonly rows: Card['rows'];
}

/** A message shows this many as QR codes. The PDF has them all. */
export const MAX_SHOWN = 10;

export async function qrPng(code: string) {
  const { default: qrCode } = await import('qrcode');
  return qrCode.toBuffer(code, { errorCorrectionLevel: 'M', margin: 4, scale: 6 });
}

const SOFT = '#4b5563';

export interface Issuer {
  readonly t: Translator;
  readonly business: Business;
  /** As a data URL. */
  readonly logo?: string;
}

type Content = PdfDocument['content'];

const A5_WIDTH = 420;
const MARGIN = 36;
/** In large letters, a longer one would push the ticket onto a second page. */
const LONG_TITLE = 50;

function brandOf({ business: { name }, logo }: Issuer): Content {
  const title = { text: name ?? '', fontSize: 12, bold: true };
  if (!logo) return name ? { ...title, marginBottom: 14 } : [];
  const columns = [
    { image: 'logo', fit: [110, 32], width: 'auto' },
    { ...title, marginTop: 9 },
  ] as Content[];
  return { columns, columnGap: 10, marginBottom: 14 };
}

function footerOf(issuer: Issuer): Content {
  const {
    t,
    business: { address = '', phone, email },
  } = issuer;
  const contact = [...linesOf(address), phone, email].filter(Boolean).join(' · ');
  const links = linksOf(issuer).map(({ label, url }) => ({
    text: t.say('row', { label, value: url }),
    link: url,
  }));
  return { stack: [contact, ...links], fontSize: 7.5, color: SOFT, marginTop: 10 };
}

const pageOf = ({ code, title, label, rows }: PrintedTicket, index: number, issuer: Issuer): Content => ({
  pageBreak: index ? 'before' : undefined,
  stack: [
    brandOf(issuer),
    { text: title, fontSize: title.length > LONG_TITLE ? 12 : 20, bold: true },
    { text: label, fontSize: 13, margin: [0, 4, 0, 24] },
    { qr: code, eccLevel: 'M', fit: 180, alignment: 'center' },
    { text: code, fontSize: 9, color: SOFT, alignment: 'center', margin: [0, 22, 0, 14] },
    {
      layout: 'noBorders',
      table: { widths: ['auto', '*'], body: rows.map(([text, value]) => [{ text, color: SOFT }, value]) },
    },
    { text: issuer.t.say('tickets.once'), color: SOFT, marginTop: 10 },
    footerOf(issuer),
  ],
});

/** A page for each, so that they can be handed out. */
export async function ticketsPdf(tickets: readonly PrintedTicket[], issuer: Issuer): Promise<Buffer> {
  const { t, business, logo } = issuer;
  try {
    return await renderPdf({
      info: { title: t.say('tickets.title'), author: business.name ?? '' },
      language: t.language,
      pageSize: 'A5',
      pageMargins: MARGIN,
      background: business.colour
        ? { canvas: [{ type: 'rect', x: 0, y: 0, w: A5_WIDTH, h: 10, color: business.colour }] }
        : undefined,
      images: logo ? { logo } : {},
      content: tickets.map((ticket, index) => pageOf(ticket, index, issuer)),
    });
  } catch (error) {
    // A logo that the PDF library cannot read must not keep anyone from their tickets.
    if (!logo) throw error;
    return ticketsPdf(tickets, { t, business });
  }
}
