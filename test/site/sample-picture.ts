import pngjs from 'pngjs';

let made = 0;

/** A PNG of one colour, which no other call gives. */
export function samplePng(width = 4, height = 3) {
  const png = new pngjs.PNG({ width, height });
  png.data.fill(Buffer.from([++made, 120, 160, 255]));
  return pngjs.PNG.sync.write(png);
}
