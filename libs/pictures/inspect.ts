/** Judges an upload by its content. Only PNG and JPEG pass: neither can hold script, and mail and PDFs can show both. */
import { JPG } from 'image-size/types/jpg';
import { PNG } from 'image-size/types/png';
import pngjs from 'pngjs';
import { invalid, Refusal } from '#libs/domain/refusal.js';

const MAX_SIDE_PIXELS = 2_048;

/** Where a PNG's header says whether it is interlaced. */
const INTERLACE_AT = 28;

export function inspectPicture(bytes: Buffer) {
  try {
    if (PNG.validate(bytes)) return inspectPng(bytes);
    if (JPG.validate(bytes)) return { type: 'image/jpeg' as const, ...withinLimit(JPG.calculate(bytes)) };
  } catch (error) {
    throw error instanceof Refusal ? error : invalid('body', 'The picture is damaged');
  }
  throw invalid('body', 'Send the bytes of a PNG or a JPEG');
}

/** A PNG is decoded once, because making a PDF with a damaged one would fail long after the upload. */
function inspectPng(bytes: Buffer) {
  const size = withinLimit(PNG.calculate(bytes));
  // The decoder sets no limit on how far an interlaced one may expand.
  if (bytes[INTERLACE_AT]) throw invalid('body', 'Save the PNG without interlacing');
  pngjs.PNG.sync.read(bytes);
  return { type: 'image/png' as const, ...size };
}

function withinLimit({ width, height }: { width: number; height: number }) {
  if ([width, height].every((side) => side >= 1 && side <= MAX_SIDE_PIXELS)) return { width, height };
  throw invalid(
    'body',
    `It has ${width} × ${height} pixels, and each side must have 1 to ${MAX_SIDE_PIXELS}`,
  );
}
