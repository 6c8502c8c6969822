import { z } from 'zod';
import { Email } from '#libs/domain/customer/email.js';
import { AUDIENCE, type Kind } from '#libs/domain/mail/kinds.js';
import { iso, isoOrNull } from '#libs/domain/time.js';
import { Id } from '#libs/domain/values.js';
import { type Message, MESSAGE_STATUSES } from '../../../../libs/notifications/mail-tables.js';
import { listOf, PageQuery, Timestamp } from '../../platform/http/schemas.js';
import { CustomerDetails } from '../customers/index.js';

const OUTLETS = ['smtp', 'inbox', 'none'] as const;

const about = {
  id: z.string(),
  kind: z.enum(Object.keys(AUDIENCE) as Kind[]),
  bookingIds: z.array(z.string()),
};

export const MessagesQuery = PageQuery.extend({
  status: z.enum(MESSAGE_STATUSES).optional(),
  bookingId: Id.optional(),
});
export type MessagesQuery = z.output<typeof MessagesQuery>;

export const MessageView = z
  .object({
    ...about,
    recipient: z.string().describe('`customer:<id>`, `owner:<id>` or `staff`.'),
    itemId: z.string().nullable().describe('The payment, refund or waitlist entry that it is about.'),
    status: z.enum(MESSAGE_STATUSES),
    attempts: z.int(),
    error: z.string().nullable().describe('Why the last attempt failed.'),
    createdAt: Timestamp,
    sentAt: Timestamp.nullable(),
  })
  .meta({ id: 'Message' });
export type MessageView = z.output<typeof MessageView>;

export const MessageList = listOf(MessageView).extend({
  outlet: z.enum(OUTLETS).describe('Where mail goes. With `none`, no server is set and nothing goes out.'),
});
export type MessageList = z.output<typeof MessageList>;

export const messageView = (message: Message): MessageView => ({
  id: message.id,
  kind: message.kind,
  bookingIds: message.booking_ids,
  recipient: message.recipient,
  itemId: message.item_id,
  status: message.status,
  attempts: message.attempts,
  error: message.error,
  createdAt: iso(message.created_at),
  sentAt: isoOrNull(message.sent_at),
});

export const InboxMail = z
  .object({
    ...about,
    kind: z.enum([...about.kind.options, 'sign_in_code']),
    messageId: z.string(),
    to: z.string(),
    subject: z.string(),
    text: z.string(),
    html: z.string(),
    calendar: z.string().nullable().describe('The attached iCalendar files, one after another.'),
  })
  .meta({ id: 'InboxMail' });
export type InboxMail = z.output<typeof InboxMail>;

export const ContactDetails = z.strictObject({
  name: CustomerDetails.shape.name,
  email: Email.nullable().describe('Null erases the contact, as `DELETE` does.'),
});
export type ContactDetails = z.output<typeof ContactDetails>;

export const ContactView = z
  .object({ id: z.string(), name: z.string().nullable(), email: z.string().nullable() })
  .meta({ id: 'Contact' });
export type ContactView = z.output<typeof ContactView>;
