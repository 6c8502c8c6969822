import { Body, Controller, Delete, Get, Param, Put, Res } from '@nestjs/common';
import { ApiTags } from '@nestjs/swagger';
import type { FastifyReply } from 'fastify';
import { ContactId } from '#libs/domain/mail/contact.js';
import type { Call } from '../core/call.js';
import { BusController } from '../http/bus-controller.js';
import { ADMIN, AUDITORS, Endpoint } from '../http/endpoint.js';
import { TheCall } from '../http/gate.js';
import { GetContact, RemoveContact, SaveContact } from './contacts.handlers.js';
import { ContactDetails, ContactView } from './mail.schemas.js';

const PathContactId = () => Param('id', { schema: ContactId });

@ApiTags('Mail')
@Controller('v1/contacts/:id')
export class ContactsController extends BusController {
  @Put()
  @Endpoint('Set where mail goes for `staff` or for `owner:<ownerId>`', {
    allow: ADMIN,
    status: [200, 201],
    answers: ContactView,
    etag: true,
  })
  saveContact(
    @TheCall() call: Call,
    @PathContactId() id: string,
    @Body({ schema: ContactDetails }) details: ContactDetails,
    @Res({ passthrough: true }) reply: FastifyReply,
  ) {
    return this.put(new SaveContact(call, id, details), reply);
  }

  @Get()
  @Endpoint('Read the address of the staff or of an owner', {
    allow: AUDITORS,
    answers: ContactView,
    etag: true,
  })
  getContact(@PathContactId() id: string, @Res({ passthrough: true }) reply: FastifyReply) {
    return this.get(new GetContact(id), reply);
  }

  @Delete()
  @Endpoint('Erase that address, for good', { allow: ADMIN, status: 204 })
  removeContact(@TheCall() call: Call, @PathContactId() id: string) {
    return this.commands.execute(new RemoveContact(call, id));
  }
}
