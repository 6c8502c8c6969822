import { Module } from '@nestjs/common';
import { MessageLog } from '#libs/notifications/message-log.js';
import { Database } from '../../platform/installation/database.js';
import { TicketsModule } from '../tickets/index.js';
import { Addresses } from './addresses.js';
import { Composer } from './composer.js';
import { ContactsController } from './contacts.controller.js';
import { GetContact, RemoveContact, SaveContact } from './contacts.handlers.js';
import { GuestLinks } from './guest-links.js';
import { Inbox } from './inbox.js';
import { Letterheads } from './letterheads.js';
import { MailRouter } from './mail-router.js';
import { MailSender } from './mail-sender.js';
import { MailTransport } from './mail-transport.js';
import { MessagesController } from './messages.controller.js';
import { ListInbox, ListMessages, ResendMessage, VisibleMessages } from './messages.handlers.js';
import { Reminders } from './reminders.js';
import { SignInMail } from './sign-in-mail.js';
import { TicketAttachments } from './ticket-attachments.js';
import { WordingController } from './wording.controller.js';
import { GetWording, ListWordings, PreviewMail, RewordMail } from './wording.handlers.js';

@Module({
  imports: [TicketsModule],
  controllers: [MessagesController, ContactsController, WordingController],
  providers: [
    Addresses,
    GuestLinks,
    MailSender,
    MailRouter,
    Composer,
    TicketAttachments,
    MailTransport,
    Inbox,
    Letterheads,
    Reminders,
    SignInMail,
    { provide: MessageLog, inject: [Database], useFactory: ({ reads }: Database) => new MessageLog(reads) },
    VisibleMessages,
    ListMessages,
    ResendMessage,
    ListInbox,
    SaveContact,
    RemoveContact,
    GetContact,
    ListWordings,
    GetWording,
    RewordMail,
    PreviewMail,
  ],
  exports: [MailTransport, GuestLinks, MessageLog, SignInMail],
})
export class MailModule {}
