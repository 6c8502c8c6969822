/** Writes docs/reference/events.md from the event schemas. With --check, it fails if the page is out of date instead. */
import { readFile, writeFile } from 'node:fs/promises';
import { markdownTable } from 'markdown-table';
import { format } from 'prettier';
import { z } from 'zod';
import { EVENT_SCHEMAS, LOG_FORMAT } from '#libs/domain/log/events.js';

const PAGE = new URL('../docs/reference/events.md', import.meta.url);

const INTRODUCTION = `# Events

Every type of event in log format ${LOG_FORMAT}, under the streams that carry it. \`npm run docs\` writes this page from the schemas in \`libs/domain\`.

An event has a \`position\` in the log, a \`stream\`, a \`version\` in that stream (from 1), a \`type\`, \`recordedAt\`, an
\`actor\`, a \`requestId\`, and the \`data\` described below. [Auditing](../auditors.md) says how to read them.

- The API gives an instant as RFC 3339 and a date as \`YYYY-MM-DD\`. The store and an export hold milliseconds and days
  since 1970.
- Amounts are in ISO 4217 minor units.
- \`?\` marks a field that may be absent, and \`[]\` the items of a list.`;

/** Each heading goes before the type that it is listed under. */
const HEADINGS = {
  ResourceDefined: 'Resources: `resource-<id>`',
  HoldPlaced: 'Claims: `resource-<id>`, `slots-<offering id>` and `limit-<offering id>:<customer id>`',
  OfferingDefined: 'Offerings: `offering-<id>`',
  BookingHeld: 'Bookings: `cart-<id>`',
  PaymentRequested: 'Payments: `cart-<id>`',
  EntryJoined: 'Waitlist entries: `waitlist-<id>`',
  CustomerSaved: 'Customers: `customer-<id>`',
  GuestLinkIssued: 'Mail: `guestlink-<hash>`, `contact-<id>` and `message-<id>`',
  WebhookEndpointAdded: 'Webhook endpoints: `webhooks-all`',
  CalendarFeedIssued: 'Calendar feeds: `feed-<resource id>`',
  SettingsChanged: 'Settings: `settings-business`',
  ApiKeyIssued: 'API keys: `key-<id>`',
  StaffInvited: 'Staff: `staff-all`',
  ReceiptStored: 'Receipts: `receipt-<hash>`',
  ClockAdvanced: 'The test clock: `clock-sandbox`',
};

const FORMATS = { 'date-time': 'instant', date: 'date' };

const optionsOf = (schema) => schema.anyOf ?? schema.oneOf;

function typeOf(schema) {
  const values = schema.enum ?? ('const' in schema && [schema.const]);
  if (values) return values.map((value) => `\`${value}\``).join(', ');
  if (optionsOf(schema)) return [...new Set(optionsOf(schema).map(typeOf))].join(' or ');
  if (schema.items) return `list of ${typeOf(schema.items)}`;
  return FORMATS[schema.format] ?? [schema.type ?? 'any'].flat().join(' or ');
}

/** A row for each field, however deep. A field that several kinds of one object have gets one row. */
function fieldsOf(schema, path = '', rows = new Map()) {
  for (const option of optionsOf(schema) ?? []) fieldsOf(option, path, rows);
  if (schema.items) fieldsOf(schema.items, `${path}[]`, rows);
  for (const [name, field] of Object.entries(schema.properties ?? {})) {
    const here = path ? `${path}.${name}` : name;
    const optional = !schema.required?.includes(name) && field.default === undefined;
    const row = rows.get(here) ?? { optional, types: new Set(), description: field.description ?? '' };
    row.types.add(typeOf(field));
    fieldsOf(field, here, rows.set(here, row));
  }
  return rows;
}

const escaped = (text) =>
  text.replace(/`[^`]*`|[|<*]/g, (found) => (found[0] === '`' ? found : `\\${found}`));

function section([type, schema]) {
  if (!schema.description) throw new Error(`${type} has no description.`);
  const rows = [...fieldsOf(z.toJSONSchema(schema, { io: 'input', unrepresentable: 'any' }))].map(
    ([path, { optional, types, description }]) => [
      `\`${path}${optional ? '?' : ''}\``,
      [...types].join(', '),
      escaped(description),
    ],
  );
  const table = rows.length ? markdownTable([['Field', 'Type', 'Notes'], ...rows]) : 'It has no fields.';
  const heading = HEADINGS[type] ? `## ${HEADINGS[type]}\n\n` : '';
  return `${heading}### ${type}\n\n${escaped(schema.description)}\n\n${table}`;
}

const markdown = [INTRODUCTION, ...Object.entries(EVENT_SCHEMAS).map(section)].join('\n\n');
const page = await format(markdown, { parser: 'markdown' });

if (!process.argv.includes('--check')) await writeFile(PAGE, page);
else if (page !== (await readFile(PAGE, 'utf8'))) {
  console.error('docs/reference/events.md is out of date: run `npm run docs`.');
  process.exitCode = 1;
}
