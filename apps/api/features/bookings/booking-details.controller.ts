import { Body, Controller, Patch } from '@nestjs/common';
import { ApiTags } from '@nestjs/swagger';
import { z } from 'zod';
import { MAX_METADATA_KEYS, metadataOf, MetadataValue } from '#libs/domain/metadata.js';
import { GivenAnswers } from '#libs/domain/questions/answers.js';
import { answerQuestions } from '#libs/domain/selling/answering.js';
import { editMetadata } from '#libs/domain/selling/edit-metadata.js';
import type { RequestContext } from '../../platform/core/request-context.js';
import { BusController } from '../../platform/http/bus-controller.js';
import { Endpoint } from '../../platform/http/endpoint.js';
import { CurrentRequest } from '../../platform/http/request.js';
import { PathId } from '../../platform/http/schemas.js';
import { TakesIfMatch } from './booking-etag.js';
import { BookingView } from './booking-view.js';
import { change, ChangeBooking } from './bookings.commands.js';

const AnswersPatch = z.strictObject({ answers: GivenAnswers });

const MetadataPatch = z.strictObject({
  // Enough to remove every key and add as many.
  metadata: metadataOf(MetadataValue.nullable(), 2 * MAX_METADATA_KEYS).describe('Null removes a key.'),
});

@ApiTags('Bookings')
@Controller('v1/bookings/:id')
@TakesIfMatch()
export class BookingDetailsController extends BusController {
  @Patch('answers')
  @Endpoint('Answer some of its questions', { allow: 'bookings.sell', answers: BookingView })
  answerQuestions(
    @CurrentRequest() request: RequestContext,
    @PathId() id: string,
    @Body({ schema: AnswersPatch }) body: z.output<typeof AnswersPatch>,
  ) {
    return this.send(ChangeBooking, { request, ...change(id, answerQuestions, body) });
  }

  @Patch('metadata')
  @Endpoint('Change some of its metadata', { allow: 'bookings.sell', answers: BookingView })
  editBookingMetadata(
    @CurrentRequest() request: RequestContext,
    @PathId() id: string,
    @Body({ schema: MetadataPatch }) body: z.output<typeof MetadataPatch>,
  ) {
    return this.send(ChangeBooking, { request, ...change(id, editMetadata, body) });
  }
}
