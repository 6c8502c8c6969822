import { Body, Controller, Get, Param, Patch, Post, Put, Query, Res } from '@nestjs/common';
import { ApiTags } from '@nestjs/swagger';
import type { FastifyReply } from 'fastify';
import { Code } from '#libs/domain/promo/promo-code.js';
import { Id } from '#libs/domain/values.js';
import type { RequestContext } from '../../platform/core/request-context.js';
import { BusController } from '../../platform/http/bus-controller.js';
import type { Fields } from '../../platform/http/editing.js';
import { Endpoint } from '../../platform/http/endpoint.js';
import { CurrentRequest } from '../../platform/http/request.js';
import { listOf } from '../../platform/http/schemas.js';
import {
  DefinePromoCode,
  GetPromoCode,
  ListPromoCodes,
  MakePromoCodes,
  SwitchBatch,
} from './promo-codes.handlers.js';
import {
  BatchSwitch,
  BatchView,
  NewBatch,
  PromoCodesQuery,
  PromoCodeView,
  PromoEdit,
} from './promo-codes.schemas.js';

const PathCode = () => Param('code', { schema: Code });

@ApiTags('Promo codes')
@Controller('v1/promo-codes')
export class PromoCodesController extends BusController {
  @Put(':code')
  @Endpoint('Create or replace a promo code', {
    allow: 'business.manage',
    status: [200, 201],
    answers: PromoCodeView,
    etag: true,
  })
  definePromoCode(
    @CurrentRequest() request: RequestContext,
    @PathCode() code: string,
    @Body({ schema: PromoEdit.Whole }) whole: Fields,
    @Res({ passthrough: true }) reply: FastifyReply,
  ) {
    return this.put(this.send(DefinePromoCode, { request, code, edit: PromoEdit.replaceWith(whole) }), reply);
  }

  @Patch(':code')
  @Endpoint('Change a promo code, or switch it off', {
    allow: 'business.manage',
    answers: PromoCodeView,
    etag: true,
  })
  patchPromoCode(
    @CurrentRequest() request: RequestContext,
    @PathCode() code: string,
    @Body({ schema: PromoEdit.Patch }) patch: Fields,
    @Res({ passthrough: true }) reply: FastifyReply,
  ) {
    return this.put(this.send(DefinePromoCode, { request, code, edit: PromoEdit.mergeWith(patch) }), reply);
  }

  @Post()
  @Endpoint('Make many single-use codes', { allow: 'business.manage', status: 201, answers: BatchView })
  makePromoCodes(@CurrentRequest() request: RequestContext, @Body({ schema: NewBatch }) batch: NewBatch) {
    return this.send(MakePromoCodes, { request, batch });
  }

  @Patch('batches/:batchId')
  @Endpoint('Switch all the codes of a batch off or on', { allow: 'business.manage', answers: BatchView })
  switchBatch(
    @CurrentRequest() request: RequestContext,
    @Param('batchId', { schema: Id }) batchId: string,
    @Body({ schema: BatchSwitch }) { active }: BatchSwitch,
  ) {
    return this.send(SwitchBatch, { request, batchId, active });
  }

  @Get()
  @Endpoint('List or search the promo codes', { allow: 'business.read', answers: listOf(PromoCodeView) })
  listPromoCodes(
    @CurrentRequest() request: RequestContext,
    @Query({ schema: PromoCodesQuery }) query: PromoCodesQuery,
  ) {
    return this.send(ListPromoCodes, { request, query });
  }

  @Get(':code')
  @Endpoint('Read a promo code', { allow: 'business.read', answers: PromoCodeView, etag: true })
  getPromoCode(@PathCode() code: string, @Res({ passthrough: true }) reply: FastifyReply) {
    return this.get(this.send(GetPromoCode, { code }), reply);
  }
}
