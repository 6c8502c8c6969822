/** Reads QR codes with jsQR, which shares nothing with the libraries that draw them. */
import { inflateSync } from 'node:zlib';
import jsQR from 'jsqr';
import { PNG } from 'pngjs';

const PAGE = { width: 420, height: 596 };

/** What each page of a PDF says in its QR code. It paints the page's filled rectangles, and looks at the result. */
export function codesInPdf(pdf) {
  const text = pdf.toString('latin1');
  return [...text.matchAll(/\/Contents (\d+) 0 R/g)].map(([, object]) => {
    const stream = new RegExp(`\\n${object} 0 obj\\n[^]*?stream\\n([^]*?)\\nendstream`).exec(text)[1];
    const drawing = inflateSync(Buffer.from(stream, 'latin1')).toString('latin1');
    const pixels = new Uint8ClampedArray(PAGE.width * PAGE.height * 4).fill(255);
    let [shade, rectangle] = [0, []];
    for (const line of drawing.split('\n')) {
      const numbers = line.split(' ').map(Number);
      if (line.endsWith(' scn')) shade = numbers[0] * 255;
      if (line.endsWith(' re')) rectangle = numbers.map(Math.round);
      if (line !== 'f') continue;
      const [left, top, width, height] = rectangle;
      for (let y = top; y < top + height; y++)
        pixels.fill(shade, (y * PAGE.width + left) * 4, (y * PAGE.width + left + width) * 4);
    }
    return jsQR(pixels, PAGE.width, PAGE.height)?.data;
  });
}

export function codeInPng(png) {
  const { data, width, height } = PNG.sync.read(png);
  return jsQR(data, width, height)?.data;
}
