/** Tickets as their holder gets them: QR codes for a screen, and a PDF. */
import { type PdfDocument, renderPdf } from '#libs/pdf/render.js';

export interface PrintedTicket {
  readonly code: string;
  readonly title: string;
  /** Such as "Ticket 2 of 3 · Child · Ann Lee". */
  readonly label: string;
  readonly rows: (readonly [label: string, value: string])[];
}

/** A message shows this many as QR codes. The PDF has them all. */
export const MAX_SHOWN = 10;

export async function qrPng(code: string) {
  const { default: qrCode } = await import('qrcode');
  return qrCode.toBuffer(code, { errorCorrectionLevel: 'M', margin: 4, scale: 6 });
}

const SOFT = '#4b5563';

const pageOf = ({ code, title, label, rows }: PrintedTicket, index: number): PdfDocument['content'] => ({
  pageBreak: index ? 'before' : undefined,
  stack: [
    { text: title, fontSize: 20, bold: true },
    { text: label, fontSize: 13, margin: [0, 4, 0, 28] },
    { qr: code, eccLevel: 'M', fit: 210, alignment: 'center' },
    { text: code, fontSize: 9, color: SOFT, alignment: 'center', margin: [0, 28, 0, 20] },
    {
      layout: 'noBorders',
      table: { widths: ['auto', '*'], body: rows.map(([text, value]) => [{ text, color: SOFT }, value]) },
    },
    { text: 'It can be used once. Keep its code to yourself.', color: SOFT, margin: [0, 16, 0, 0] },
  ],
});

/** A page for each, so that they can be handed out. */
export const ticketsPdf = (tickets: readonly PrintedTicket[]) =>
  renderPdf({ info: { title: 'Tickets' }, pageSize: 'A5', pageMargins: 36, content: tickets.map(pageOf) });
