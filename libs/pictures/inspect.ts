/** Judges an upload by its content. Only PNG and JPEG pass: neither can hold script, and mail and PDFs can show both. */
import { JPG } from 'image-size/types/jpg';
import { PNG } from 'image-size/types/png';
import pngjs from 'pngjs';
import { invalid, Refusal } from '#libs/domain/refusal.js';

const MAX_SIDE_PIXELS = 2_048;

/** Where a PNG's header says whether it is interlaced. */
const INTERLACE_AT = 28;

const damaged = () => invalid('body', 'The picture is damaged');

export function inspectPicture(bytes: Buffer) {
  try {
    if (PNG.validate(bytes)) return inspectPng(bytes);
    if (JPG.validate(bytes)) return { type: 'image/jpeg' as const, ...withinLimit(JPG.calculate(bytes)) };
  } catch (error) {
    throw error instanceof Refusal ? error : damaged();
  }
  throw invalid('body', 'Send the bytes of a PNG or a JPEG');
}

/** A PNG is decoded once, because making a PDF with a damaged one would fail long after the upload. */
function inspectPng(bytes: Buffer) {
  const size = withinLimit(PNG.calculate(bytes));
  // The decoder sets no limit on how far an interlaced one may expand.
  if (bytes[INTERLACE_AT]) throw invalid('body', 'Save the PNG without interlacing');
  // It would also go by a later header, whose size has not been checked.
  if (chunkTypesOf(bytes).lastIndexOf('IHDR') !== 0) throw damaged();
  pngjs.PNG.sync.read(bytes);
  return { type: 'image/png' as const, ...size };
}

/** After 8 bytes of signature, each chunk has its length, its type, its data and a checksum. */
function chunkTypesOf(png: Buffer) {
  const types: string[] = [];
  for (let at = 8; at + 12 <= png.length; at += 12 + png.readUInt32BE(at))
    types.push(png.toString('latin1', at + 4, at + 8));
  return types;
}

function withinLimit({ width, height }: { width: number; height: number }) {
  if ([width, height].every((side) => side >= 1 && side <= MAX_SIDE_PIXELS)) return { width, height };
  throw invalid(
    'body',
    `It has ${width} × ${height} pixels, and each side must have 1 to ${MAX_SIDE_PIXELS}`,
  );
}
