import { uniformInt } from 'pure-rand/distribution/uniformInt';
import { xoroshiro128plus } from 'pure-rand/generator/xoroshiro128plus';

/** JSON that no value would turn into. */
const raw = (json) => ({ raw: json });

const ODD_TEXT = [
  ...[
    '',
    ' ',
    '-',
    '.',
    '..',
    '/',
    '%',
    '_',
    '\\',
    "'",
    '"',
    '{}',
    ',',
    'a,b',
    'null',
    '0',
    '-1',
    '1e3',
    '1.x',
  ],
  ...['\0', 'a\0b', '\ud800', 'x\udfff', '\r\nBcc: x', '\u202e', '\uffff', '😀', 'İß', '=1+1', '<b>', '$1'],
  ...['__proto__', 'constructor', 'toString', '9'.repeat(19), '9223372036854775808', 'x'.repeat(3_000)],
];
const ODD_NUMBERS = [
  0,
  -1,
  0.5,
  1e-9,
  2 ** 31,
  2 ** 53 - 1,
  -(2 ** 53 - 1),
  1e21,
  1e308,
  raw('1e999'),
  raw('-0'),
];
const ODD_SHAPES = [null, true, [], {}, [null], [[]], { length: 1 }, raw('{"__proto__":{"a":1}}')];
const ODD_DAYS = [
  '0000-01-01',
  '1969-12-31',
  '1970-01-01',
  '2080-02-29',
  '2080-03-31',
  '2199-12-31',
  '9999-12-31',
];
const ODD_TIMES = ['00:00:00Z', '02:30:00+02:00', '23:59:59.999999999-23:59', '23:59:60Z', '24:00:00Z'];
const ODD = [...ODD_TEXT, ...ODD_NUMBERS, ...ODD_SHAPES];

const ODD_HEADERS = {
  'idempotency-key': ['', 'same', 'k'.repeat(255), 'k'.repeat(256), '\xff\t"'],
  // A real position that is far ahead rightly gets a 503, after a wait.
  'min-log-position': ['', '0', '000001', '-1', '1.5', '9'.repeat(21)],
  'if-none-match': ['*', '"x"'],
  'content-type': ['', 'text/plain', 'application/json; charset=utf-16', ';;', 'multipart/form-data'],
  cookie: ['holdfast_session=', 'holdfast_session=%00', 'holdfast_session=%E0%A4%A', '=;='],
  'stripe-signature': ['', 't=1,v1=', 't=x,v1=\xff', `t=${'9'.repeat(400)},v1=${'0'.repeat(64)}`],
  'x-forwarded-for': ['', ',', 'unknown', '[::', '999.1.1.1', 'fe80::1%eth0'],
  range: ['bytes=9999999-', 'bytes=x'],
  origin: ['null', '\xff'],
};

/** What a schema says too little about. */
const LIKELY = {
  currency: ['EUR', 'EUR', 'JPY', 'KWD', 'eur', 'XXX'],
  timeZone: ['UTC', 'Europe/Berlin', 'Pacific/Apia', 'Australia/Lord_Howe', 'utc', '+05:45', 'Etc/GMT+12'],
  email: ['a@example.com', "o'x+,;<é>@example.com"],
  repeat: [
    'FREQ=DAILY;COUNT=3',
    'FREQ=WEEKLY;INTERVAL=0;COUNT=2',
    'FREQ=YEARLY;BYMONTH=2;BYMONTHDAY=30;COUNT=1',
  ],
  after: ['0', '1', '1.x', '-1.', `${'9'.repeat(18)}.x`, 'AA'],
};
const BY_PATTERN = ['00:00', '09:00', '23:59', '24:00', '1', 'staff', 'owner:x', 'x', 'x'.repeat(64)];

const toJson = (value) =>
  JSON.stringify(value, (_, each) => (each?.raw ? `<raw>${encodeURIComponent(each.raw)}` : each))?.replace(
    /"<raw>(.*?)"/g,
    (_, json) => decodeURIComponent(json),
  );

/** Half a surrogate pair goes as the bytes that it would have, which are not UTF-8. */
function toUrl(value = '') {
  if (Array.isArray(value)) return value.map(toUrl).join();
  const text = typeof value === 'string' ? value : toJson(value);
  return text.isWellFormed() ? encodeURIComponent(text) : '%ED%A0%80';
}

/**
 * Makes requests from the schemas of OpenAPI operations. About half fit their schema, with values at
 * its edges; the rest are spoilt in one place. `known` has real values, by field or by path segment.
 */
export function oddRequests(seed, { components }, known) {
  const generator = xoroshiro128plus(seed);
  generator.jump();
  const upTo = (max) => uniformInt(generator, 0, max);
  const oneIn = (count) => !upTo(count - 1);
  const pick = (values) => values[upTo(values.length - 1)];

  function fitting(schema, name) {
    if (schema.$ref) return fitting(components.schemas[schema.$ref.split('/').at(-1)], name);
    if (schema.oneOf ?? schema.anyOf) return fitting(pick(schema.oneOf ?? schema.anyOf), name);
    if (schema.enum) return pick(schema.enum);
    const { minimum = 0, maximum = 100, minItems = 0, maxItems = 3, properties = {}, required = [] } = schema;
    switch (pick([schema.type].flat())) {
      case 'object': {
        const fields = Object.keys(properties);
        const given = fields.filter((field) => isWanted(field, required.includes(field), fields.length));
        return Object.fromEntries(given.map((field) => [field, fitting(properties[field], field)]));
      }
      case 'array': {
        const length = oneIn(6) ? pick([minItems, 2, Math.min(maxItems, 20)]) : 1;
        return Array.from({ length }, () => fitting(schema.items, name));
      }
      case 'integer':
      case 'number':
        return pick([
          minimum,
          maximum,
          ...[1, 1, 2, 60].filter((each) => each >= minimum && each <= maximum),
        ]);
      case 'boolean':
        return oneIn(2);
      case 'null':
        return null;
      default:
        return text(schema, name);
    }
  }

  const isWanted = (field, isRequired, among) =>
    isRequired ||
    (/^(startsAt|endsAt|resourceId)$/.test(field) && among < 13 ? !oneIn(5) : oneIn(2 + (among >> 1)));

  function text({ format, pattern, maxLength = 64 }, name) {
    const isEnd = /^(to|endsAt|checkOut|closesAt|expires)/.test(name);
    if (format === 'date') return oneIn(5) ? pick(ODD_DAYS) : `2080-06-0${isEnd ? 5 : 3}`;
    if (format === 'date-time') {
      if (oneIn(5)) return `${pick(ODD_DAYS)}T${pick(ODD_TIMES)}`;
      return name === 'asOf' ? pick(known.asOf) : `2080-06-03T${(isEnd ? 12 : 10) + upTo(1)}:00:00Z`;
    }
    const likely = known[name] ?? LIKELY[name];
    if (likely && !oneIn(10)) return pick(likely);
    const fits = [...ODD_TEXT, ...BY_PATTERN, 'é'.repeat(maxLength)].filter(
      (each) => each && each.length <= maxLength && (!pattern || new RegExp(pattern).test(each)),
    );
    return pick(fits) ?? 'x';
  }

  /** Changes one part of a value, however deep. */
  function spoilt(value) {
    const keys = value && typeof value === 'object' ? Object.keys(value) : [];
    if (keys.length && !oneIn(8)) {
      const key = pick(keys);
      return Object.assign(structuredClone(value), { [key]: oneIn(8) ? undefined : spoilt(value[key]) });
    }
    if (oneIn(2)) return pick(ODD);
    if (typeof value === 'string') return value + pick(ODD_TEXT);
    if (typeof value === 'number') return pick([value - 1, value + 1, String(value), ...ODD_NUMBERS]);
    return Array.isArray(value) ? [...value, ...value] : { ...value, [pick(ODD_TEXT)]: 1 };
  }

  return ({ method, path, parameters = [], requestBody }) => {
    const declared = parameters.filter((each) => each.in === 'query');
    const wanted = declared.filter(({ required }) => required || oneIn(2 + (declared.length >> 1)));
    const schema = requestBody?.content['application/json']?.schema;
    const parts = {
      ids: [...path.matchAll(/([^/]*)\/{(\w+)}/g)].map(([, segment, name]) =>
        text({}, segment in known ? segment : name),
      ),
      query: Object.fromEntries(wanted.map(({ name, schema }) => [name, fitting(schema, name)])),
      body: schema && fitting(schema),
    };
    const headers = {};
    if (oneIn(2)) {
      const filled = Object.keys(parts).filter((part) => Object.keys(parts[part] ?? {}).length);
      const part = pick([...filled, ...filled, method === 'get' ? 'query' : 'body']);
      parts[part] = spoilt(parts[part] ?? {});
    }
    if (oneIn(4)) {
      const name = pick(Object.keys(ODD_HEADERS));
      headers[name] = pick(ODD_HEADERS[name]);
    }

    let index = 0;
    const query = Object.entries(Object(parts.query))
      .slice(0, 20)
      .map(([name, value]) => `${toUrl(name)}=${toUrl(value ?? '')}`);
    if (query.length && oneIn(20)) query.push(pick(query));
    return {
      method: method.toUpperCase(),
      path: `${path.replace(/{\w+}/g, () => toUrl(parts.ids?.[index++] ?? ''))}?${query.join('&')}`,
      body: toJson(parts.body),
      headers,
      key: path.startsWith('/v1/public/') ? pick(known.cartToken) : oneIn(4) ? pick(known.key) : known.key[0],
    };
  };
}
