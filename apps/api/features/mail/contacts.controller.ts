import { Body, Controller, Delete, Get, Param, Put, Res } from '@nestjs/common';
import { ApiTags } from '@nestjs/swagger';
import type { FastifyReply } from 'fastify';
import { ContactId } from '#libs/domain/mail/contact.js';
import type { RequestContext } from '../../platform/core/request-context.js';
import { BusController } from '../../platform/http/bus-controller.js';
import { Endpoint } from '../../platform/http/endpoint.js';
import { CurrentRequest } from '../../platform/http/request.js';
import { GetContact, RemoveContact, SaveContact } from './contacts.handlers.js';
import { ContactDetails, ContactView } from './mail.schemas.js';

const PathContactId = () => Param('id', { schema: ContactId });

@ApiTags('Mail')
@Controller('v1/contacts/:id')
export class ContactsController extends BusController {
  @Put()
  @Endpoint('Set where mail goes for `staff` or for `owner:<ownerId>`', {
    allow: 'business.manage',
    status: [200, 201],
    answers: ContactView,
    etag: true,
  })
  saveContact(
    @CurrentRequest() request: RequestContext,
    @PathContactId() id: string,
    @Body({ schema: ContactDetails }) details: ContactDetails,
    @Res({ passthrough: true }) reply: FastifyReply,
  ) {
    return this.put(this.send(SaveContact, { request, id, details }), reply);
  }

  @Get()
  @Endpoint('Read the address of the staff or of an owner', {
    allow: 'business.read',
    answers: ContactView,
    etag: true,
  })
  getContact(@PathContactId() id: string, @Res({ passthrough: true }) reply: FastifyReply) {
    return this.get(this.send(GetContact, { id }), reply);
  }

  @Delete()
  @Endpoint('Erase that address, for good', { allow: 'business.manage', status: 204 })
  removeContact(@CurrentRequest() request: RequestContext, @PathContactId() id: string) {
    return this.send(RemoveContact, { request, id });
  }
}
