/** Just enough of a drawing surface for the sample pictures. Each shape is a function: the distance of a point from its edge. */
import pngjs from 'pngjs';

/** One colour, or two that blend from the shape's top to its bottom. Each is `#rrggbb` or `#rrggbbaa`. */
type Paint = string | readonly [top: string, bottom: string];
type Box = readonly [left: number, top: number, right: number, bottom: number];

const channelsOf = (colour: string) =>
  [1, 3, 5, 7].map((at) => parseInt(colour.padEnd(9, 'f').slice(at, at + 2), 16));

const lengthOf = (x: number, y: number) => Math.sqrt(x * x + y * y);

function distanceToLine(x: number, y: number, x1: number, y1: number, x2: number, y2: number) {
  const [dx, dy] = [x2 - x1, y2 - y1];
  const along = Math.min(1, Math.max(0, ((x - x1) * dx + (y - y1) * dy) / (dx * dx + dy * dy)));
  return lengthOf(x - x1 - along * dx, y - y1 - along * dy);
}

export class Canvas {
  private readonly png: pngjs.PNG;

  /** `scale` is the number of pixels to a unit. */
  constructor(
    width: number,
    height: number,
    private readonly scale: number,
  ) {
    this.png = new pngjs.PNG({ width: width * scale, height: height * scale });
    this.png.data.fill(255);
  }

  rect(paint: Paint, left: number, top: number, width: number, height: number, radius = 0) {
    this.fill(paint, [left, top, left + width, top + height], (x, y) => {
      const dx = Math.abs(x - left - width / 2) - width / 2 + radius;
      const dy = Math.abs(y - top - height / 2) - height / 2 + radius;
      return (dx > 0 && dy > 0 ? lengthOf(dx, dy) : Math.max(dx, dy)) - radius;
    });
  }

  /** `blur` softens its edge, for a glow or a shadow. */
  oval(paint: Paint, centreX: number, centreY: number, radiusX: number, radiusY = radiusX, blur = 0) {
    const box = [centreX - radiusX, centreY - radiusY, centreX + radiusX, centreY + radiusY] as const;
    const distance = (x: number, y: number) =>
      (lengthOf((x - centreX) / radiusX, (y - centreY) / radiusY) - 1) * Math.min(radiusX, radiusY);
    this.fill(paint, box, distance, blur);
  }

  /** Through the points, which are given as x, y, x, y, … */
  line(paint: Paint, width: number, ...points: number[]) {
    for (let at = 0; at < points.length - 2; at += 2) {
      const [x1, y1, x2, y2] = points.slice(at) as [number, number, number, number];
      const [left, right] = [Math.min(x1, x2) - width, Math.max(x1, x2) + width];
      const box = [left, Math.min(y1, y2) - width, right, Math.max(y1, y2) + width] as const;
      this.fill(paint, box, (x, y) => distanceToLine(x, y, x1, y1, x2, y2) - width / 2);
    }
  }

  polygon(paint: Paint, ...points: number[]) {
    const [xs, ys] = [points.filter((_, at) => at % 2 === 0), points.filter((_, at) => at % 2)];
    this.fill(paint, [Math.min(...xs), Math.min(...ys), Math.max(...xs), Math.max(...ys)], (x, y) => {
      let nearest = Infinity;
      let sign = 1;
      for (let a = 0, b = xs.length - 1; a < xs.length; b = a++) {
        nearest = Math.min(nearest, distanceToLine(x, y, xs[a]!, ys[a]!, xs[b]!, ys[b]!));
        // A point is inside if an odd number of edges lie to its right.
        const crossesAt = xs[a]! + ((y - ys[a]!) * (xs[b]! - xs[a]!)) / (ys[b]! - ys[a]!);
        if (ys[a]! > y !== ys[b]! > y && x < crossesAt) sign = -sign;
      }
      return sign * nearest;
    });
  }

  /** Everything below a wavy line, which lies `height` above and below `level`. */
  wave(paint: Paint, level: number, height: number, length: number, shift = 0) {
    const box = [0, level - height, this.png.width / this.scale, this.png.height / this.scale] as const;
    this.fill(paint, box, (x, y) => level + height * Math.sin(((x + shift) / length) * 2 * Math.PI) - y);
  }

  toPng() {
    return pngjs.PNG.sync.write(this.png, { filterType: 1, deflateLevel: 4, deflateStrategy: 0 });
  }

  private fill(paint: Paint, box: Box, distance: (x: number, y: number) => number, blur = 0) {
    const { png, scale } = this;
    const { data, width, height } = png;
    const [from, to] = (typeof paint === 'string' ? [paint, paint] : paint).map(channelsOf);
    const softness = Math.max(blur, 1 / scale);
    const [left, top, right, bottom] = box.map((side, at) =>
      Math.round((side + (at < 2 ? -softness : softness)) * scale),
    ) as unknown as Box;
    for (let row = Math.max(0, top); row < Math.min(height, bottom); row++) {
      const down = (row - top) / (bottom - top);
      const colour = from!.map((value, channel) => value + (to![channel]! - value) * down);
      for (let column = Math.max(0, left); column < Math.min(width, right); column++) {
        const covered = 0.5 - distance((column + 0.5) / scale, (row + 0.5) / scale) / softness;
        if (covered <= 0) continue;
        const opacity = (Math.min(1, covered) * colour[3]!) / 255;
        for (let channel = 0, at = (row * width + column) * 4; channel < 3; channel++, at++)
          data[at] = data[at]! + (colour[channel]! - data[at]!) * opacity + 0.5;
      }
    }
  }
}
