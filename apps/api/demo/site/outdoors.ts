/** Sample pictures of the open air, each 300 units wide and 200 high. */
import type { Canvas } from './canvas.js';

type Sky = readonly [top: string, horizon: string];

function sky(canvas: Canvas, colours: Sky, horizon: number, sunX: number, sunY: number) {
  canvas.rect(colours, 0, 0, 300, horizon + 1);
  canvas.oval('#fff3d066', sunX, sunY, 30, 30, 30);
  canvas.oval('#fff6dc', sunX, sunY, 13);
}

function cloud(canvas: Canvas, x: number, y: number, width: number) {
  canvas.rect('#ffffff70', x, y, width, 7, 3.5);
  canvas.rect('#ffffff50', x + width * 0.3, y + 9, width * 0.9, 5, 2.5);
}

function ripples(canvas: Canvas, top: number) {
  for (let index = 0; index < 22; index++) {
    const [x, y] = [(index * 83) % 290, top + 5 + ((index * 37) % (192 - top))];
    canvas.line('#ffffff38', 1, x, y, x + 8 + (index % 4) * 6, y);
  }
}

export function sailboat(canvas: Canvas, x: number, y: number, size: number, trim: string) {
  const at = (...points: number[]) => points.map((value, index) => (index % 2 ? y : x) + value * size);
  canvas.oval('#00203a40', x, y + 3 * size, 36 * size, 4 * size, 4);
  canvas.line('#3b3548', 1.2 * size, ...at(0, -8, 0, -84));
  canvas.polygon(['#ffffff', '#f1e9df'], ...at(-2, -80, -2, -15, -34, -15));
  canvas.polygon(trim, ...at(2, -74, 33, -13, 2, -13));
  canvas.polygon('#ffffff', ...at(-37, -10, 41, -10, 28, 3, -32, 3));
  canvas.polygon('#1d3557', ...at(-34, -2, 33, -2, 28, 3, -32, 3));
}

export const harbour = (colours: Sky, sea: Sky, trim: string, size: number) => (canvas: Canvas) => {
  sky(canvas, colours, 125, 228, size * 110 - 72);
  cloud(canvas, 24, 34, 46);
  canvas.wave('#1d355730', 112, 8, 260, size * 200);
  canvas.rect(sea, 0, 122, 300, 78);
  ripples(canvas, 122);
  sailboat(canvas, 42, 130, 0.4, '#f1e9df');
  sailboat(canvas, 268, 134, 0.5, '#f1e9df');
  sailboat(canvas, 140, 160, size, trim);
  canvas.polygon(['#c79a68', '#9a6c42'], 208, 162, 228, 162, 300, 200, 232, 200);
  canvas.line('#5d4027', 3, 209, 152, 209, 166);
  canvas.line('#5d4027', 4, 223, 170, 223, 190);
};

function fir(canvas: Canvas, x: number, y: number, height: number) {
  for (const part of [0, 0.25, 0.5]) {
    const [foot, reach] = [y - height * part, height * (0.26 - part * 0.2)];
    canvas.polygon(['#2f6b55', '#1e4d40'], x - reach, foot, x + reach, foot, x, foot - height / 2);
  }
}

export function lakeHouse(canvas: Canvas) {
  sky(canvas, ['#8fc4e8', '#fde6cd'], 130, 246, 44);
  canvas.polygon(['#8395bd', '#b9c4dc'], 110, 130, 195, 46, 250, 100, 280, 76, 330, 130);
  canvas.polygon(['#64789f', '#a3b3d0'], -30, 130, 30, 70, 50, 86, 96, 30, 190, 130);
  canvas.polygon('#ffffff', 96, 30, 120, 55.5, 106, 51, 98, 61, 89, 50, 76, 54.4);
  canvas.wave(['#8fba7a', '#5f9660'], 122, 7, 330, 60);
  canvas.rect('#fff7ea', 150, 104, 74, 44);
  canvas.polygon('#a8683f', 150, 108, 187, 80, 224, 108);
  canvas.line('#6b3a2a', 5, 143, 111, 187, 78, 231, 111);
  for (const x of [158, 180, 202]) {
    canvas.rect('#3f5873', x, 114, 13, 12, 1);
    canvas.rect('#d9534f', x - 1, 125, 15, 3.5, 1.5);
  }
  canvas.rect('#6b3a2a', 181, 133, 11, 15, 1);
  canvas.oval('#ffd98a', 187, 97, 4.5);
  for (const [x, height] of [126, 106, 246, 268, 24, 44].map((x, index) => [x, 36 + (index % 3) * 10]))
    fir(canvas, x!, 149, height!);
  canvas.wave(['#6fb6cf', '#2d7aa3'], 154, 2, 240);
  ripples(canvas, 156);
}

function ball(canvas: Canvas, x: number, y: number, radius: number) {
  canvas.oval(['#f0ff6b', '#b9d62a'], x, y, radius);
  const seam = [-0.7, -0.6, -0.3, -0.4, -0.1, 0, -0.2, 0.45, -0.45, 0.82];
  canvas.line('#ffffff', radius / 9, ...seam.map((value, index) => (index % 2 ? y : x) + value * radius));
}

export function court(canvas: Canvas) {
  sky(canvas, ['#59b3e6', '#dff3fb'], 90, 252, 28);
  cloud(canvas, 30, 20, 50);
  for (let x = 0; x <= 300; x += 30) canvas.oval(x % 60 ? '#3f8f63' : '#57a872', x, 84, 24, 20 + (x % 7) * 2);
  canvas.rect('#d9825b', 0, 88, 300, 112);
  canvas.polygon(['#2f7fd1', '#1857a8'], 85, 96, 215, 96, 330, 200, -30, 200);
  canvas.polygon('#dff3fb55', 85, 96, 85, 58, -30, 96, -30, 200);
  canvas.polygon('#dff3fb55', 215, 96, 215, 58, 330, 96, 330, 200);
  canvas.rect('#dff3fb66', 85, 58, 130, 38);
  canvas.line('#1b2a41', 1.4, -30, 96, 85, 58, 215, 58, 330, 96);
  for (const x of [85, 128, 172, 215]) canvas.line('#1b2a41', 1.2, x, 58, x, 96);
  canvas.line('#ffffff', 1.2, 76, 104, 224, 104);
  canvas.line('#ffffff', 1.8, 150, 104, 150, 180);
  canvas.line('#ffffff', 2, -8, 180, 308, 180);
  canvas.rect('#0f1c3099', 45, 114, 210, 18);
  for (let x = 45; x < 256; x += 5) canvas.line('#ffffff30', 0.5, x, 114, x, 132);
  canvas.line('#ffffff', 2, 45, 114, 255, 114);
  for (const x of [45, 255]) canvas.line('#1b2a41', 2.4, x, 72, x, 132);
  canvas.oval('#00143050', 204, 172, 11, 3.5, 3);
  ball(canvas, 200, 150, 10);
}

export function racket(canvas: Canvas) {
  canvas.rect(['#2f7fd1', '#17509b'], 0, 0, 300, 200);
  canvas.line('#ffffff', 6, -10, 150, 310, 190);
  canvas.line('#ffffff', 6, 250, 182, 276, -10);
  canvas.oval('#00143055', 138, 90, 54, 54, 10);
  canvas.line('#1b2a41', 8, 94, 112, 84, 144, 116, 128);
  canvas.line('#f4f1ea', 12, 82, 146, 56, 180);
  canvas.oval('#1b2a41', 132, 82, 54);
  canvas.oval(['#ff8a5c', '#f0473f'], 132, 82, 48);
  for (let x = -33; x <= 33; x += 11) {
    for (let y = -33; y <= 33; y += 11)
      if (Math.hypot(x, y) < 37) canvas.oval('#1b2a41', 132 + x, 82 + y, 2.3);
  }
  canvas.oval('#00143055', 219, 124, 16, 16, 6);
  ball(canvas, 215, 119, 16);
}

export function logo(canvas: Canvas) {
  canvas.rect(['#0f8b8d', '#0b5f6b'], -1, -1, 66, 66);
  canvas.polygon('#ffffff', 30, 11, 30, 40, 13, 40);
  canvas.polygon('#ffc857', 34, 18, 51, 40, 34, 40);
  canvas.wave('#ffffff', 47, 1.8, 21);
  canvas.wave('#0b5f6b', 51, 1.8, 21);
}
