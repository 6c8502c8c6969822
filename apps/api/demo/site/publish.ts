import type { Api } from '../businesses/api.js';
import { APPOINTMENTS } from './appointments.js';
import { Canvas } from './canvas.js';
import { logo } from './outdoors.js';
import { SHOWS } from './shows.js';
import { STAYS } from './stays.js';

async function upload(api: Api, canvas: Canvas, draw: (canvas: Canvas) => void) {
  draw(canvas);
  return (await api.post<{ id: string }>('/v1/pictures', canvas.toPng())).id;
}

/** Gives the site a brand, and puts the sample offerings on it. A small `scale` makes small pictures, quickly. */
export async function publishSamples(api: Api, scale = 4) {
  const business = {
    name: 'Harbour Quarter',
    logo: await upload(api, new Canvas(64, 64, scale), logo),
    colour: '#0b6f78',
    email: 'hello@example.com',
    phone: '+44 20 7946 0000',
    address: '1 Example Quay\nSampleton',
    termsUrl: 'https://example.com/terms',
    privacyUrl: 'https://example.com/privacy',
  };
  await api.patch('/v1/settings', { business });
  for (const [id, { scenes, ...listing }] of Object.entries({ ...APPOINTMENTS, ...SHOWS, ...STAYS })) {
    const pictures = [];
    for (const [alt, draw] of Object.entries(scenes))
      pictures.push({ id: await upload(api, new Canvas(300, 200, scale), draw), alt });
    await api.patch(`/v1/offerings/${id}`, { ...listing, pictures, channels: ['site'] });
  }
}
