import { Body, Controller, Delete, Get, Param, Post, Put, Res } from '@nestjs/common';
import { ApiTags } from '@nestjs/swagger';
import type { FastifyReply } from 'fastify';
import { Rewording } from '#libs/domain/mail/rewording.js';
import type { RequestContext } from '../../platform/core/request-context.js';
import { BusController } from '../../platform/http/bus-controller.js';
import type { Fields } from '../../platform/http/editing.js';
import { Endpoint } from '../../platform/http/endpoint.js';
import { CurrentRequest } from '../../platform/http/request.js';
import { GetWording, ListWordings, PreviewMail, RewordMail } from './wording.handlers.js';
import {
  MailPreview,
  type Which,
  WordingEdit,
  WordingKind,
  WordingLanguage,
  WordingList,
  WordingView,
} from './wording.schemas.js';

const PathKind = () => Param('kind', { schema: WordingKind });
const PathLanguage = () => Param('language', { schema: WordingLanguage });

@ApiTags('Mail')
@Controller('v1/mail-wordings')
export class WordingController extends BusController {
  @Get()
  @Endpoint('List the messages that can be reworded', { allow: 'business.read', answers: WordingList })
  listWordings() {
    return this.send(ListWordings, {});
  }

  @Get(':kind/:language')
  @Endpoint("Read a message's wording in one language", {
    allow: 'business.read',
    answers: WordingView,
    etag: true,
  })
  getWording(
    @PathKind() kind: Which['kind'],
    @PathLanguage() language: Which['language'],
    @Res({ passthrough: true }) reply: FastifyReply,
  ) {
    return this.get(this.send(GetWording, { which: { kind, language } }), reply);
  }

  @Put(':kind/:language')
  @Endpoint('Reword a message in one language', {
    allow: 'business.manage',
    answers: WordingView,
    etag: true,
  })
  rewordMail(
    @CurrentRequest() request: RequestContext,
    @PathKind() kind: Which['kind'],
    @PathLanguage() language: Which['language'],
    @Body({ schema: WordingEdit.Whole }) whole: Fields,
    @Res({ passthrough: true }) reply: FastifyReply,
  ) {
    const edit = WordingEdit.replaceWith(whole);
    return this.put(this.send(RewordMail, { request, which: { kind, language }, edit }), reply);
  }

  @Delete(':kind/:language')
  @Endpoint('Go back to the default wording', { allow: 'business.manage', status: 204 })
  async resetWording(
    @CurrentRequest() request: RequestContext,
    @PathKind() kind: Which['kind'],
    @PathLanguage() language: Which['language'],
  ) {
    await this.send(RewordMail, { request, which: { kind, language }, edit: WordingEdit.replaceWith({}) });
  }

  @Post(':kind/:language/preview')
  @Endpoint('Show a message with these words, for a made-up booking. Nothing is saved or sent', {
    allow: 'business.read',
    status: 200,
    answers: MailPreview,
  })
  previewMail(
    @PathKind() kind: Which['kind'],
    @PathLanguage() language: Which['language'],
    @Body({ schema: Rewording }) rewording: Rewording,
  ) {
    return this.send(PreviewMail, { which: { kind, language }, rewording });
  }
}
