import { Objection } from '../api/client.js';

const MAX_UPLOAD_BYTES = 1024 * 1024;
const MAX_FILE_BYTES = 50 * 1024 * 1024;

/** A logo keeps its transparency and sharp edges. */
const FORMATS = {
  photo: { type: 'image/jpeg', longestSide: 1_600 },
  logo: { type: 'image/png', longestSide: 480 },
};
export type PictureKind = keyof typeof FORMATS;

async function decode(file: File) {
  const image = new Image();
  // The dashboard's content security policy allows `data:` addresses, and not `blob:`.
  image.src = await new Promise<string>((resolve, reject) => {
    const reader = new FileReader();
    reader.onload = () => resolve(reader.result as string);
    reader.onerror = reject;
    reader.readAsDataURL(file);
  });
  await image.decode();
  return image;
}

function redraw(image: HTMLImageElement, scale: number, type: string) {
  const [width, height] = [image.width, image.height].map((side) => Math.max(1, Math.round(side * scale)));
  const canvas = Object.assign(document.createElement('canvas'), { width, height });
  const context = canvas.getContext('2d')!;
  if (type === 'image/jpeg') {
    // What was transparent would come out black.
    context.fillStyle = 'white';
    context.fillRect(0, 0, canvas.width, canvas.height);
  }
  context.imageSmoothingQuality = 'high';
  context.drawImage(image, 0, 0, canvas.width, canvas.height);
  return new Promise<Blob>((resolve) => canvas.toBlob((blob) => resolve(blob!), type, 0.85));
}

/**
 * Draws the picture afresh, upright and small enough to upload. Only its pixels are carried over, so a photo loses
 * the place where it was taken, and an SVG its scripts.
 */
export async function shrinkPicture(file: File, kind: PictureKind) {
  if (file.size > MAX_FILE_BYTES) throw new Objection(`${file.name} is larger than 50 MB.`);
  const { type, longestSide } = FORMATS[kind];
  const image = await decode(file).catch(() => {
    throw new Objection(`${file.name} is not a picture that this browser can read. Try a JPEG or a PNG.`);
  });
  const fit = longestSide / Math.max(image.width, image.height);
  for (let scale = file.type === 'image/svg+xml' ? fit : Math.min(fit, 1); ; scale *= 0.8) {
    const picture = await redraw(image, scale, type);
    if (picture.size <= MAX_UPLOAD_BYTES) return picture;
  }
}
