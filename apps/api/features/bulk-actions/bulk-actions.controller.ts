import { Body, Controller, Get, Post, Query, Res } from '@nestjs/common';
import { ApiTags } from '@nestjs/swagger';
import type { FastifyReply } from 'fastify';
import type { Intention } from '#libs/domain/bulk/bulk-action.js';
import { dismissBulkAction, retryBulkAction } from '#libs/domain/bulk/request.js';
import type { RequestContext } from '../../platform/core/request-context.js';
import { BusController } from '../../platform/http/bus-controller.js';
import { Endpoint } from '../../platform/http/endpoint.js';
import { CurrentRequest } from '../../platform/http/request.js';
import { listOf, PathId } from '../../platform/http/schemas.js';
import { ChangeBulkAction, RequestBulkAction } from './bulk-actions.commands.js';
import { GetBulkAction, ListBulkActions, PreviewBulkAction } from './bulk-actions.queries.js';
import {
  Announcement,
  BulkActionsQuery,
  BulkActionView,
  BulkDryRun,
  Closing,
  Rescheduling,
} from './bulk-actions.schemas.js';

const CHANGES = { allow: 'bookings.bulk', answers: BulkActionView } as const;
const STARTS = { ...CHANGES, status: [202, 200] };

@ApiTags('Bulk actions')
@Controller('v1/bulk-actions')
export class BulkActionsController extends BusController {
  @Post('cancel')
  @Endpoint('Close a time, and cancel, refund and tell everyone in it', STARTS)
  cancelInBulk(
    @CurrentRequest() request: RequestContext,
    @Body({ schema: Closing }) body: Closing,
    @Query({ schema: BulkDryRun }) query: BulkDryRun,
    @Res({ passthrough: true }) reply: FastifyReply,
  ) {
    return this.start(request, { kind: 'cancel', ...body }, query, reply);
  }

  @Post('relocate')
  @Endpoint('Close a time, and move its bookings to free resources of their groups', STARTS)
  relocateInBulk(
    @CurrentRequest() request: RequestContext,
    @Body({ schema: Closing }) body: Closing,
    @Query({ schema: BulkDryRun }) query: BulkDryRun,
    @Res({ passthrough: true }) reply: FastifyReply,
  ) {
    return this.start(request, { kind: 'relocate', ...body }, query, reply);
  }

  @Post('reschedule')
  @Endpoint('Give a listed slot another start, with all its bookings', STARTS)
  rescheduleSlot(
    @CurrentRequest() request: RequestContext,
    @Body({ schema: Rescheduling }) body: Rescheduling,
    @Query({ schema: BulkDryRun }) query: BulkDryRun,
    @Res({ passthrough: true }) reply: FastifyReply,
  ) {
    return this.start(request, { kind: 'reschedule', ...body }, query, reply);
  }

  @Post('message')
  @Endpoint('Write to everyone who is booked in a range', STARTS)
  writeInBulk(
    @CurrentRequest() request: RequestContext,
    @Body({ schema: Announcement }) body: Announcement,
    @Query({ schema: BulkDryRun }) query: BulkDryRun,
    @Res({ passthrough: true }) reply: FastifyReply,
  ) {
    return this.start(request, { kind: 'message', ...body }, query, reply);
  }

  @Get()
  @Endpoint('List bulk actions, newest first', { allow: 'back-office.read', answers: listOf(BulkActionView) })
  listBulkActions(
    @CurrentRequest() request: RequestContext,
    @Query({ schema: BulkActionsQuery }) query: BulkActionsQuery,
  ) {
    return this.send(ListBulkActions, { request, query });
  }

  @Get(':id')
  @Endpoint('See how far a bulk action has got, and what it could not do', {
    allow: 'back-office.read',
    answers: BulkActionView,
  })
  getBulkAction(@CurrentRequest() request: RequestContext, @PathId() id: string) {
    return this.send(GetBulkAction, { request, id });
  }

  @Post(':id/retry')
  @Endpoint('Try the bookings that failed again', CHANGES)
  retryBulkAction(@CurrentRequest() request: RequestContext, @PathId() id: string) {
    return this.send(ChangeBulkAction, { request, id, decide: retryBulkAction });
  }

  @Post(':id/dismiss')
  @Endpoint('Leave the bookings that failed as they are', CHANGES)
  dismissBulkAction(@CurrentRequest() request: RequestContext, @PathId() id: string) {
    return this.send(ChangeBulkAction, { request, id, decide: dismissBulkAction });
  }

  private start(request: RequestContext, intention: Intention, { dryRun }: BulkDryRun, reply: FastifyReply) {
    if (!dryRun) return this.send(RequestBulkAction, { request, intention });
    reply.status(200);
    return this.send(PreviewBulkAction, { request, intention });
  }
}
