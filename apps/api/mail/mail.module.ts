import { Module } from '@nestjs/common';
import { GuestsModule } from '../guests/guests.module.js';
import { Composer } from './composer.js';
import { ContactsController } from './contacts.controller.js';
import { GetContactHandler, RemoveContactHandler, SaveContactHandler } from './contacts.handlers.js';
import { Inbox } from './inbox.js';
import { MailRouter } from './mail-router.js';
import { MessageLog } from './message-log.js';
import { MessagesController } from './messages.controller.js';
import {
  ListInboxHandler,
  ListMessagesHandler,
  ResendMessageHandler,
  VisibleMessages,
} from './messages.handlers.js';
import { MailTransport } from './mail-transport.js';
import { MailSender } from './mail-sender.js';

@Module({
  imports: [GuestsModule],
  controllers: [MessagesController, ContactsController],
  providers: [
    MailSender,
    MailRouter,
    Composer,
    MailTransport,
    Inbox,
    MessageLog,
    VisibleMessages,
    ListMessagesHandler,
    ResendMessageHandler,
    ListInboxHandler,
    SaveContactHandler,
    RemoveContactHandler,
    GetContactHandler,
  ],
})
export class MailModule {}
