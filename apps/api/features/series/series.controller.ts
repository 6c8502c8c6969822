import { Body, Controller, Get, Post, Query } from '@nestjs/common';
import { ApiTags } from '@nestjs/swagger';
import type { z } from 'zod';
import { takeCashForSeries } from '#libs/domain/collecting/series-cash.js';
import { cancelSeries, confirmSeries, moveSeries } from '#libs/domain/selling/series-changes.js';
import type { RequestContext } from '../../platform/core/request-context.js';
import { BusController } from '../../platform/http/bus-controller.js';
import { Endpoint } from '../../platform/http/endpoint.js';
import { CurrentRequest } from '../../platform/http/request.js';
import { PathId } from '../../platform/http/schemas.js';
import { Confirm, DryRun } from '../bookings/index.js';
import { CashTaken } from '../payments/index.js';
import { change, ChangeSeries, GetSeries, PlaceSeries, QuoteSeries } from './series.handlers.js';
import {
  CancelSeries,
  MoveSeries,
  NewSeries,
  NewSeriesQuote,
  PlacedSeries,
  SeriesQuote,
  SeriesView,
} from './series.schemas.js';

@ApiTags('Series')
@Controller('v1/series')
export class SeriesController extends BusController {
  @Post()
  @Endpoint('Hold every date of a recurring booking, in one cart', {
    allow: 'bookings.sell',
    status: 201,
    answers: PlacedSeries,
  })
  placeSeries(@CurrentRequest() request: RequestContext, @Body({ schema: NewSeries }) series: NewSeries) {
    return this.send(PlaceSeries, { request, series });
  }

  @Post('quote')
  @Endpoint('Give the dates and prices of a series without holding it', {
    allow: 'bookings.sell',
    answers: SeriesQuote,
  })
  quoteSeries(
    @CurrentRequest() request: RequestContext,
    @Body({ schema: NewSeriesQuote }) series: NewSeriesQuote,
  ) {
    return this.send(QuoteSeries, { request, series });
  }

  @Get(':id')
  @Endpoint('Read a series', { allow: 'bookings.read', answers: SeriesView })
  getSeries(@CurrentRequest() request: RequestContext, @PathId() id: string) {
    return this.send(GetSeries, { request, id });
  }

  @Post(':id/confirm')
  @Endpoint('Confirm every date that is held', { allow: 'bookings.sell', answers: SeriesView })
  confirmSeries(
    @CurrentRequest() request: RequestContext,
    @PathId() id: string,
    @Body({ schema: Confirm }) body: z.output<typeof Confirm>,
  ) {
    return this.send(ChangeSeries, { request, ...change(id, confirmSeries, body) });
  }

  @Post(':id/cash')
  @Endpoint('Record one payment in person of all that a series owes', {
    allow: 'payments.take-cash',
    answers: SeriesView,
  })
  takeCashForSeries(
    @CurrentRequest() request: RequestContext,
    @PathId() id: string,
    @Body({ schema: CashTaken }) body: CashTaken,
  ) {
    return this.send(ChangeSeries, { request, ...change(id, takeCashForSeries, body) });
  }

  @Post(':id/move')
  @Endpoint('Move a date, and every later one by as much', { allow: 'bookings.sell', answers: SeriesView })
  moveSeries(
    @CurrentRequest() request: RequestContext,
    @PathId() id: string,
    @Body({ schema: MoveSeries }) body: z.output<typeof MoveSeries>,
    @Query({ schema: DryRun }) options: DryRun,
  ) {
    return this.send(ChangeSeries, { request, ...change(id, moveSeries, body), ...options });
  }

  @Post(':id/cancel')
  @Endpoint('Cancel a date and every later one, and refund what is due', {
    allow: 'bookings.sell',
    answers: SeriesView,
  })
  cancelSeries(
    @CurrentRequest() request: RequestContext,
    @PathId() id: string,
    @Body({ schema: CancelSeries }) body: z.output<typeof CancelSeries>,
    @Query({ schema: DryRun }) options: DryRun,
  ) {
    return this.send(ChangeSeries, { request, ...change(id, cancelSeries, body), ...options });
  }
}
