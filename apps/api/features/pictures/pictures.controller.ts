import { Controller, Delete, Get, Post, Req, Res } from '@nestjs/common';
import { ApiBody, ApiConsumes, ApiProduces, ApiTags } from '@nestjs/swagger';
import type { FastifyReply, FastifyRequest } from 'fastify';
import { z } from 'zod';
import type { RequestContext } from '../../platform/core/request-context.js';
import { BusController } from '../../platform/http/bus-controller.js';
import { Endpoint } from '../../platform/http/endpoint.js';
import { CurrentRequest } from '../../platform/http/request.js';
import { PathId } from '../../platform/http/schemas.js';
import { DeletePicture, GetPicture, UploadPicture } from './pictures.handlers.js';

const TYPES = ['image/png', 'image/jpeg'] as const;

const PictureView = z.object({
  id: z.string().describe("For an offering's `pictures`, or the business's `logo`."),
  path: z.string().describe('Where it is served.'),
  type: z.enum(TYPES),
  width: z.int(),
  height: z.int(),
});

const PICTURE_HEADERS = {
  // An id is a digest of the content, so what it names never changes.
  'cache-control': 'public, max-age=31536000, immutable',
  // Whatever else is hidden in the file, a browser must not take it for a page or a script.
  'x-content-type-options': 'nosniff',
  'content-security-policy': "default-src 'none'; style-src 'unsafe-inline'; sandbox",
  // Mail programs and the business's own pages show it too.
  'cross-origin-resource-policy': 'cross-origin',
};

@ApiTags('Pictures')
@Controller('v1/pictures')
export class PicturesController extends BusController {
  @Post()
  @ApiConsumes(...TYPES)
  @ApiBody({ schema: { type: 'string', format: 'binary' } })
  @Endpoint('Upload a PNG or JPEG of up to 1 MiB and 2,048 pixels a side', {
    allow: 'catalogue.edit',
    status: 201,
    answers: PictureView,
    rawBody: true,
  })
  uploadPicture(@Req() { identity, body }: FastifyRequest) {
    const bytes = Buffer.isBuffer(body) ? body : Buffer.alloc(0);
    return this.send(UploadPicture, { caller: identity!.caller, bytes });
  }

  @Get(':id')
  @ApiProduces(...TYPES)
  @Endpoint('A picture, for whoever knows its id', { allow: 'anyone' })
  async getPicture(@PathId() id: string, @Res({ passthrough: true }) reply: FastifyReply) {
    const { type, bytes } = await this.send(GetPicture, { id });
    reply.headers(PICTURE_HEADERS).type(type);
    return bytes;
  }

  @Delete(':id')
  @Endpoint('Delete a picture that nothing shows', { allow: 'catalogue.edit', status: 204 })
  deletePicture(@CurrentRequest() { caller }: RequestContext, @PathId() id: string) {
    return this.send(DeletePicture, { caller, id });
  }
}
