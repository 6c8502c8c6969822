import { mkdtempSync, renameSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { PNG } from 'pngjs';

const [WIDTH, HEIGHT] = [640, 480];

/** A video file that Chromium takes for its camera. It opens the file each time that a page starts the camera. */
export function fileCamera() {
  const folder = mkdtempSync(join(tmpdir(), 'holdfast-camera-'));
  const file = join(folder, 'camera.y4m');
  return {
    args: [
      '--use-fake-ui-for-media-stream',
      '--use-fake-device-for-media-stream',
      `--use-file-for-fake-video-capture=${file}`,
    ],
    /** Makes it one frame of this picture, held askew and in poor light. */
    show(png) {
      const { width, height, data } = PNG.sync.read(png);
      const [cos, sin] = [Math.cos(0.2), Math.sin(0.2)];
      // A plane of brightness, then two of colour at a quarter of its size, which stay grey.
      const frame = Buffer.alloc(WIDTH * HEIGHT * 1.5, 128);
      for (let at = 0; at < WIDTH * HEIGHT; at++) {
        const [dx, dy] = [(at % WIDTH) - WIDTH / 2, Math.floor(at / WIDTH) - HEIGHT / 2];
        const [x, y] = [
          Math.round(dx * cos - dy * sin + width / 2),
          Math.round(dx * sin + dy * cos + height / 2),
        ];
        if (x >= 0 && x < width && y >= 0 && y < height) frame[at] = 60 + data[(y * width + x) * 4] / 2;
      }
      const header = `YUV4MPEG2 W${WIDTH} H${HEIGHT} F5:1 Ip A1:1 C420jpeg\nFRAME\n`;
      writeFileSync(`${file}.new`, Buffer.concat([Buffer.from(header), frame]));
      renameSync(`${file}.new`, file);
    },
    remove: () => rmSync(folder, { recursive: true }),
  };
}
