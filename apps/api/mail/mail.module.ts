import { Module } from '@nestjs/common';
import { GuestsModule } from '../guests/guests.module.js';
import { Composer } from './composer.js';
import { ContactsController } from './contacts.controller.js';
import { GetContactHandler, RemoveContactHandler, SaveContactHandler } from './contacts.handlers.js';
import { Inbox } from './inbox.js';
import { MessageLog } from './message-log.js';
import { MessagesController } from './messages.controller.js';
import {
  ListInboxHandler,
  ListMessagesHandler,
  ResendMessageHandler,
  VisibleMessages,
} from './messages.handlers.js';
import { Outlet } from './outlet.js';
import { Postman } from './postman.js';

@Module({
  imports: [GuestsModule],
  controllers: [MessagesController, ContactsController],
  providers: [
    Postman,
    Composer,
    Outlet,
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
