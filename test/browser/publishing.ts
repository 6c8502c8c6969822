/** What a business sets up for its site: an offering's words and pictures, and the brand. */
import pngjs from 'pngjs';
import { sell } from '../support/catalogue.js';
import { dashboard } from './dashboard.js';
import {
  button,
  choose,
  expectAccessible,
  expectNotice,
  expectText,
  field,
  panel,
  save,
  toggle,
  type,
} from './support.js';

const fileInput = (page) => page.locator('input[type=file]');
const bytesAt = async (id) =>
  Buffer.from(await (await fetch(`${dashboard.service.origin}/v1/pictures/${id}`)).arrayBuffer());

const PLACE = 'Taken at 51.5N 0.1W';

/** As a phone saves one: megabytes of noise, lying on its side, with a note in its EXIF block that says to turn it. */
async function phonePhoto(page) {
  const base64 = await page.evaluate(() => {
    const canvas = Object.assign(document.createElement('canvas'), { width: 2400, height: 1800 });
    const image = new ImageData(2400, 1800);
    const pixels = new Uint32Array(image.data.buffer);
    for (let at = 0, seed = 1; at < pixels.length; at++)
      pixels[at] = ((seed = Math.imul(seed, 1_664_525) + 1_013_904_223) >>> 8) | 0xff000000;
    canvas.getContext('2d').putImageData(image, 0, 0);
    return canvas.toDataURL('image/jpeg', 1).split(',')[1];
  });
  const jpeg = Buffer.from(base64, 'base64');
  // A TIFF header, then one entry: the orientation is 6, a quarter turn.
  const turned = Buffer.from('4d4d002a00000008' + '0001' + '011200030000000100060000' + '00000000', 'hex');
  const exif = Buffer.concat([Buffer.from('Exif\0\0'), turned, Buffer.from(PLACE)]);
  const marker = Buffer.from([0xff, 0xe1, 0, exif.length + 2]);
  return Buffer.concat([jpeg.subarray(0, 2), marker, exif, jpeg.subarray(2)]);
}

test('an offering is published with a description, a photo from a phone and a translation', async () => {
  const id = await sell(dashboard.service.api, {
    name: 'Boat trip',
    channels: ['octo'],
    questions: [{ id: 'seat', label: 'Where?', type: 'choice', choices: ['No. 1', 'Aft'] }],
  });
  const page = await dashboard.open(`/admin/offerings/edit/${id}`);
  await toggle(page, 'Show it on the booking site');
  await type(page.getByLabel('Description', { exact: true }), 'Two hours.\n\nBring a hat.');

  await fileInput(page).setInputFiles({
    name: 'notes.jpg',
    mimeType: 'image/jpeg',
    buffer: Buffer.from('Text'),
  });
  await expectText(panel(page, 'Booking site').getByRole('alert'), 'notes.jpg is not a picture');
  const photo = await phonePhoto(page);
  expect(photo.length).toBeGreaterThan(8_000_000);
  await fileInput(page).setInputFiles({ name: 'photo.jpg', mimeType: 'image/jpeg', buffer: photo });
  await type(field(page, 'What picture 1 shows'), 'The boat');

  await choose(page, 'Translate into', 'German');
  await type(field(page, 'Translated name'), 'Bootsfahrt');
  await type(field(page, 'Choice: No. 1'), 'Nr. 1');
  await type(field(page, 'Question: Where'), 'Wo?');
  await type(field(page, 'Question: Where'), '');
  await expectAccessible(page);
  await save(page, 'offering');

  const { channels, description, pictures, translations } = await dashboard.api.get(`/v1/offerings/${id}`);
  expect({ channels, description, pictures, translations }).toEqual({
    channels: ['octo', 'site'],
    description: 'Two hours.\n\nBring a hat.',
    pictures: [{ id: expect.any(String), alt: 'The boat' }],
    translations: { de: { name: 'Bootsfahrt', choices: { 'No. 1': 'Nr. 1' } } },
  });
  expect((await bytesAt(pictures[0].id)).includes(PLACE)).toBe(false);
  const shown = panel(page, 'Booking site').locator('img');
  expect(await shown.evaluate((image) => image.naturalHeight / image.naturalWidth)).toBeCloseTo(4 / 3);
});

test('the site’s page saves the brand, turns an SVG logo into pixels, and gives the widget’s tag', async () => {
  const id = await sell(dashboard.service.api, { name: 'Steam bath' });
  const page = await dashboard.open('/admin/site', { refusals: [400] });
  await toggle(page, 'Publish Steam bath');
  await expectNotice(page, 'Steam bath is published');
  await choose(page, 'It shows', 'Steam bath');
  await expectText(page.locator('code'), `src="${dashboard.service.origin}/embed.js" data-offering="${id}"`);

  const svg =
    '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 2 1" onload="alert(1)"><rect width="1" height="1"/></svg>';
  await fileInput(page).setInputFiles({
    name: 'logo.svg',
    mimeType: 'image/svg+xml',
    buffer: Buffer.from(svg),
  });
  await page.getByAltText('Your logo').waitFor();
  await type(field(page, 'Business name'), 'Lakeside');
  await expectText(page.getByRole('img', { name: 'How the site will look' }), 'Lakeside');
  await type(field(page, 'Colour'), '#ffdd00');
  await type(field(page, 'Link to your terms'), 'javascript:alert(1)');
  await button(page, 'Save business').click();
  await page.getByText('Must be a web address').waitFor();
  await type(field(page, 'Link to your terms'), 'https://example.com/terms');
  await save(page, 'business');

  const { logo, ...business } = (await dashboard.api.get('/v1/settings')).business;
  expect(business).toEqual({ name: 'Lakeside', colour: '#ffdd00', termsUrl: 'https://example.com/terms' });
  const { width, height, data } = pngjs.PNG.sync.read(await bytesAt(logo));
  // Its left half is opaque, and its right half is not.
  expect([width, height, data[3], data.at(-1)]).toEqual([480, 240, 255, 0]);
});
