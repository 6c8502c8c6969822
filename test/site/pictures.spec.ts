import { report, scratch } from '../audit/support.js';
import { outcome } from '../support/api.js';
import { holdOf, sell } from '../support/catalogue.js';
import { createDatabase } from '../support/database.js';
import { query, startService } from '../support/service.js';
import { samplePng } from './sample-picture.js';

const file = scratch();
let service, api;

beforeAll(async () => ({ api } = service = await startService()));
afterAll(() => service.stop());

const upload = (bytes, as = api) => as.post('/v1/pictures', bytes, { 'content-type': 'image/png' });
const uploaded = async (as = api) => (await upload(samplePng(), as)).body.id;
const stored = async () => (await service.sql('select id from holdfast.pictures')).map(({ id }) => id);
const faultOf = ({ body }) => body.errors[0];

const twoHeaders = Buffer.concat([samplePng().subarray(0, 33), samplePng(2_049, 1).subarray(8)]);

describe('a picture', () => {
  it('is stored once, and served to anyone as what it is, whatever it claimed to be', async () => {
    const bytes = samplePng(40, 30);
    const { id, path, ...facts } = await api.ok.post('/v1/pictures', bytes, { 'content-type': 'text/html' });
    expect(facts).toEqual({ type: 'image/png', width: 40, height: 30 });
    expect((await upload(bytes)).body.id).toBe(id);

    const answer = await fetch(service.origin + path);
    expect(Buffer.from(await answer.arrayBuffer())).toEqual(bytes);
    expect(Object.fromEntries(answer.headers)).toMatchObject({
      'content-type': 'image/png',
      'x-content-type-options': 'nosniff',
      'content-security-policy': expect.stringContaining('sandbox'),
      'cache-control': expect.stringContaining('immutable'),
    });
  });

  it.each([
    ['a drawing with script', '<svg xmlns="http://www.w3.org/2000/svg" onload="alert(1)"/>', /PNG or a JPEG/],
    ['a page', '<!doctype html><script>alert(1)</script>', /PNG or a JPEG/],
    ['nothing', '', /PNG or a JPEG/],
    ['half a PNG', samplePng().subarray(0, 45), /damaged/],
    ['a page behind the first bytes of a JPEG', Buffer.from('\xff\xd8<script>alert(1)', 'latin1'), /damaged/],
    ['too many pixels', samplePng(2_049, 1), /2049 × 1 pixels/],
    ['a large PNG behind the header of a small one', twoHeaders, /damaged/],
    ['too many bytes', Buffer.alloc(1024 * 1024 + 1), /1 MiB/],
  ])('is refused if it is %s', async (_, bytes, cause) => {
    const before = await stored();
    expect((await upload(bytes)).body.detail).toMatch(cause);
    expect(await stored()).toEqual(before);
  });

  it('must have been uploaded before an offering or the logo names it', async () => {
    const [id, unknown] = [await sell(api), `pic_${'0'.repeat(32)}`];
    const pictures = [{ id: await uploaded() }, { id: unknown }];
    expect(faultOf(await api.patch(`/v1/offerings/${id}`, { pictures })).field).toBe('pictures.1.id');
    expect(faultOf(await api.patch('/v1/settings', { business: { logo: unknown } })).field).toBe(
      'business.logo',
    );
  });

  it('that is missing, as after an import, stops no other edit', async () => {
    const pictures = [{ id: await uploaded() }];
    const id = await sell(api, { pictures });
    await service.sql('delete from holdfast.pictures where id = $1', [pictures[0].id]);
    await api.ok.patch(`/v1/offerings/${id}`, { name: 'New', pictures });
  });

  it('can be deleted once nothing shows it, and is then no longer served', async () => {
    const picture = await uploaded();
    const [id, path] = [await sell(api, { pictures: [{ id: picture }] }), `/v1/pictures/${picture}`];
    await api.ok.get(path);
    expect(outcome(await api.delete(path))).toEqual([409, 'picture_in_use']);
    await api.ok.patch(`/v1/offerings/${id}`, { pictures: null });
    await api.ok.delete(path);
    expect(outcome(await api.get(path))).toEqual([404, 'not_found']);
  });

  it('goes by itself when nothing has shown it for a day', async () => {
    const [shown, logo, forgotten] = [await uploaded(), await uploaded(), await uploaded()];
    await sell(api, { pictures: [{ id: shown }], archived: true });
    await api.ok.patch('/v1/settings', { business: { logo } });
    await service.sql(`update holdfast.pictures set used_at = now() - interval '25 hours'`);
    const fresh = await uploaded();
    await service.advance();
    const left = await stored();
    expect([shown, logo, fresh, forgotten].map((id) => left.includes(id))).toEqual([true, true, true, false]);
  });

  it("is out of another owner's reach, and counts against its uploader's limit alone", async () => {
    const own = await sell(api, {}, { ownerId: 'boris' });
    const [anna, boris] = [await service.as('owner', 'anna'), await service.as('owner', 'boris')];
    const hers = await uploaded(anna);
    expect(outcome(await boris.delete(`/v1/pictures/${hers}`))).toEqual([404, 'not_found']);
    expect((await boris.patch(`/v1/offerings/${own}`, { pictures: [{ id: hers }] })).status).toBe(400);

    await service.sql(
      `insert into holdfast.pictures select 'filler' || n, 'anna', 'image/png', '' from generate_series(2, 1000) n`,
    );
    expect(outcome(await upload(samplePng(), anna))).toEqual([409, 'too_many_pictures']);
    await boris.ok.patch(`/v1/offerings/${own}`, { pictures: [{ id: await uploaded(boris) }] });
    await anna.ok.delete(`/v1/pictures/${hers}`);
    await service.sql(`delete from holdfast.pictures where id like 'filler%'`);
  });

  it('comes back from a backup', async () => {
    const bytes = samplePng();
    const { id } = (await upload(bytes)).body;
    const copy = await createDatabase();
    await report(service.databaseUrl, 'backup', file('backup'));
    await report(copy, 'restore', file('backup'), '--trial');
    expect(await query(copy, 'select bytes from holdfast.pictures where id = $1', [id])).toEqual([{ bytes }]);
  });
});

describe("an offering's words", () => {
  it('can be edited under a booking, which is neither changed nor put out of step', async () => {
    const id = await sell(api);
    const booking = await api.ok.post('/v1/holds', holdOf(id));
    const words = {
      channels: ['site'],
      description: 'Long. '.repeat(800),
      translations: { de: { name: 'Platz' } },
    };
    const saved = await api.ok.patch(`/v1/offerings/${id}`, words);
    expect(saved).toMatchObject(words);
    expect(saved.outOfStep).toBeUndefined();
    expect(await api.ok.get(`/v1/bookings/${booking.id}`)).toEqual(booking);
  });

  it('are merged by a patch, even where an id is "type"', async () => {
    const id = await sell(api, { translations: { de: { questions: { age: 'Alter' } } } });
    const patch = { translations: { de: { questions: { type: 'Art' } }, fr: { name: 'Terrain' } } };
    expect((await api.ok.patch(`/v1/offerings/${id}`, patch)).translations).toEqual({
      de: { questions: { age: 'Alter', type: 'Art' } },
      fr: { name: 'Terrain' },
    });
  });
});

it.each([
  ['termsUrl', 'javascript:alert(1)//https://example.com'],
  ['termsUrl', 'https:example.com'],
  ['privacyUrl', 'example.com/privacy'],
  ['colour', 'red;background:url(x)'],
  ['name', 'Club\r\nBcc: someone@example.com'],
  ['language', 'xx'],
])("refuses the business's %s %j", async (field, value) => {
  const answer = await api.patch('/v1/settings', { business: { [field]: value } });
  expect(faultOf(answer).field).toBe(`business.${field}`);
});
