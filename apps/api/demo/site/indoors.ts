/** Sample pictures of rooms and things, each 300 units wide and 200 high. */
import type { Canvas } from './canvas.js';
import { sailboat } from './outdoors.js';

function room(canvas: Canvas, wall: readonly [string, string], floor: readonly [string, string]) {
  canvas.rect(wall, 0, 0, 300, 156);
  canvas.rect(floor, 0, 155, 300, 45);
}

function windowAt(canvas: Canvas, x: number, y: number, width: number) {
  canvas.rect('#ffffff', x - 4, y - 4, width + 8, 78, 3);
  canvas.rect(['#9fd3f0', '#eef8fb'], x, y, width, 70);
  canvas.polygon('#8fb0c9', x, y + 70, x + width * 0.35, y + 36, x + width * 0.8, y + 70);
  canvas.polygon('#7fb58a', x + width * 0.3, y + 70, x + width, y + 48, x + width, y + 70);
  canvas.line('#ffffff', 2.5, x + width / 2, y, x + width / 2, y + 70);
}

function plant(canvas: Canvas, x: number, y: number) {
  for (const [index, side] of [-15, 14, -12, 11, 0].entries()) {
    const top = y - 38 - index * 8;
    canvas.line('#2f6b55', 1.2, x, y - 20, x + side, top);
    canvas.oval(index % 2 ? '#3f8f63' : '#57a872', x + side, top, 7, 11);
  }
  canvas.polygon(['#e08e66', '#c46d47'], x - 13, y - 23, x + 13, y - 23, x + 9, y, x - 9, y);
}

export function treatmentRoom(canvas: Canvas) {
  room(canvas, ['#dff1ec', '#c5e3dc'], ['#ecd9bd', '#dcc09a']);
  windowAt(canvas, 104, 24, 92);
  canvas.oval('#4a321a28', 150, 176, 84, 6, 6);
  canvas.line('#8a6a48', 5, 92, 130, 84, 174);
  canvas.line('#8a6a48', 5, 208, 130, 216, 174);
  canvas.line('#8a6a48', 3, 88, 156, 212, 156);
  canvas.rect(['#17a2a4', '#0b6f78'], 70, 120, 160, 14, 7);
  canvas.rect('#ffffff', 78, 110, 34, 11, 5.5);
  canvas.oval('#ffc857', 204, 113, 7.5);
  canvas.oval('#4a321a28', 260, 182, 22, 4, 5);
  canvas.oval(['#ff9d7a', '#ec6a52'], 260, 158, 24);
  canvas.oval('#ffffff55', 252, 147, 7, 5, 5);
  plant(canvas, 36, 176);
}

export function bedroom(canvas: Canvas) {
  room(canvas, ['#f8ecdb', '#eed9bd'], ['#c79a68', '#a87847']);
  windowAt(canvas, 218, 30, 60);
  canvas.rect('#8a5a3a', 62, 84, 124, 60, 8);
  for (const x of [72, 127]) canvas.rect('#ffffff', x, 104, 49, 22, 8);
  canvas.oval('#3a200c40', 124, 181, 84, 6, 6);
  canvas.rect('#fffaf2', 54, 122, 140, 54, 9);
  canvas.rect(['#d4594e', '#b23f3c'], 52, 140, 144, 38, 7);
  canvas.rect('#8a5a3a', 14, 136, 32, 34, 3);
  canvas.oval('#ffe2a088', 30, 110, 22, 22, 22);
  canvas.line('#5d4027', 2, 30, 118, 30, 136);
  canvas.polygon('#ffc857', 23, 102, 37, 102, 42, 120, 18, 120);
  plant(canvas, 240, 184);
}

export function photoStudio(canvas: Canvas) {
  room(canvas, ['#3b3548', '#2a2536'], ['#4a4358', '#332d40']);
  canvas.rect(['#f7b267', '#f2845c'], 84, 20, 132, 136);
  canvas.polygon(['#f2845c', '#f7a072'], 84, 155, 216, 155, 240, 186, 60, 186);
  canvas.line('#17141f', 5, 78, 20, 222, 20);
  canvas.oval('#fff3d070', 150, 88, 42, 42, 40);
  for (const side of [-1, 1]) {
    const at = (...points: number[]) =>
      points.map((value, index) => (index % 2 ? value : 150 + value * side));
    canvas.polygon(['#ffffff30', '#ffffff00'], ...at(96, 44, 10, 70, 30, 160, 110, 88));
    canvas.line('#17141f', 2.2, ...at(122, 62, 122, 164, 108, 184, 122, 164, 136, 184));
    canvas.polygon('#17141f', ...at(96, 44, 126, 52, 129, 62, 110, 88));
    canvas.line('#ffffff', 4, ...at(96, 44, 110, 88));
    canvas.line('#5d4027', 3, ...at(9, 126, 17, 172));
  }
  canvas.line('#5d4027', 2, 136, 155, 164, 155);
  canvas.rect('#3b2a1c', 133, 120, 34, 7, 3.5);
}

export function stage(canvas: Canvas) {
  canvas.rect(['#101a3d', '#2f4a86'], 0, 0, 300, 160);
  canvas.oval('#dfe9ff44', 200, 58, 28, 28, 28);
  canvas.oval('#f4f1dc', 200, 58, 14);
  canvas.line('#ffe27a', 1.8, 98, 28, 88, 54, 99, 52, 86, 84);
  canvas.wave('#3f74b5', 122, 6, 48);
  sailboat(canvas, 146, 126, 0.9, '#ffc857');
  canvas.wave('#28579a', 134, 6, 56, 20);
  canvas.wave('#193c78', 146, 5, 44, 8);
  canvas.rect(['#a87847', '#6b4526'], 0, 156, 300, 14);
  for (let fold = 4; fold >= 0; fold--) {
    const paint = fold % 2 ? (['#b8222f', '#7d1420'] as const) : (['#d13440', '#951a26'] as const);
    for (const x of [fold * 11 - 4, 288 - fold * 11]) canvas.rect(paint, x, -10, 16, 172, 7);
  }
  for (let x = 0; x <= 300; x += 50) {
    canvas.oval('#e9b44c', x, 2, 32, 22);
    canvas.oval('#a51d2a', x, 0, 32, 21.5);
  }
  canvas.rect('#1a0f1a', 0, 169, 300, 31);
  for (let x = -8; x < 300; x += 32) canvas.rect(['#8f1c28', '#4d0f18'], x, 178, 27, 30, 8);
}

const BRIGHT = ['#ff5d73', '#ffc857', '#3ddad7', '#8f7bff'];

export function exhibitionHall(canvas: Canvas) {
  canvas.rect(['#2b1d62', '#b0479b'], 0, 0, 300, 200);
  for (const [index, colour] of BRIGHT.entries()) {
    const x = 24 + index * 68;
    canvas.polygon(colour, x, 0, x + 48, 0, x + 48, 92, x + 24, 78, x, 92);
    burst(canvas, '#ffffff', x + 24, 40, 17, 7.5, 5);
  }
  for (const [row, shade] of ['#5b2c83', '#39205f', '#1c123a'].entries()) {
    const size = 7 + row * 2.5;
    for (let index = 0, x = row * 9; x < 310; index++, x += size * 3.3) {
      const y = 126 + row * 22 + ((index * 5) % 9);
      canvas.oval(shade, x, y, size);
      canvas.rect(shade, x - size * 1.6, y + size, size * 3.2, 70, size);
    }
  }
}

function burst(
  canvas: Canvas,
  colour: string,
  x: number,
  y: number,
  outer: number,
  inner: number,
  tips: number,
) {
  const points = Array.from({ length: tips * 2 }, (_, index) => {
    const [angle, radius] = [(index * Math.PI) / tips, index % 2 ? inner : outer];
    return [x + radius * Math.sin(angle), y - radius * Math.cos(angle)];
  });
  canvas.polygon(colour, ...points.flat());
}

function comic(canvas: Canvas, x: number, y: number, colour: string) {
  canvas.rect('#1c123a30', x + 4, y + 5, 96, 140, 4);
  canvas.rect('#ffffff', x, y, 96, 140, 3);
  canvas.rect(colour, x + 4, y + 4, 88, 132);
  canvas.rect('#1c123a', x + 11, y + 11, 74, 16, 2);
  burst(canvas, '#ffe27a', x + 48, y + 76, 38, 25, 10);
  canvas.polygon(
    '#1c123a',
    ...[55, 54, 36, 80, 47, 80, 41, 99, 61, 71, 50, 71].map((n, i) => n + (i % 2 ? y : x)),
  );
}

export function covers(canvas: Canvas) {
  canvas.rect(['#ffd97d', '#ffb347'], 0, 0, 300, 200);
  comic(canvas, 30, 40, '#22b8b5');
  comic(canvas, 174, 40, '#8f7bff');
  comic(canvas, 102, 24, '#ff5d73');
}

export function signing(canvas: Canvas) {
  canvas.rect(['#3ddad7', '#1596a8'], 0, 0, 300, 200);
  comic(canvas, 34, 28, '#8f7bff');
  canvas.rect('#1c123a30', 120, 95, 140, 76, 4);
  canvas.rect('#fffaf2', 116, 90, 140, 76, 3);
  const loops = Array.from({ length: 70 }, (_, step) => [
    138 + step * 1.15 + 8 * Math.cos(step / 2),
    132 + (17 - step / 6) * Math.sin(step / 2),
  ]);
  canvas.line('#1c123a', 1.7, ...loops.flat());
  canvas.line('#1c123a', 3, 212, 130, 219, 118);
  canvas.line('#ff5d73', 11, 222, 113, 260, 48);
  canvas.line('#1c123a', 12, 250, 65, 264, 41);
}
