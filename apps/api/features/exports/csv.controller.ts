import { Readable } from 'node:stream';
import { Controller, Get, Query, StreamableFile } from '@nestjs/common';
import { ApiProduces, ApiTags } from '@nestjs/swagger';
import type { RequestContext } from '../../platform/core/request-context.js';
import { BusController } from '../../platform/http/bus-controller.js';
import { Endpoint } from '../../platform/http/endpoint.js';
import { CurrentRequest } from '../../platform/http/request.js';
import { ExportBookingLines, ExportBookings, ExportPayments, ExportPromoCodes } from './csv.queries.js';
import { BookingsCsvQuery, PaymentsCsvQuery, PromoCodesCsvQuery } from './csv.schemas.js';

const download = (name: string, text: AsyncIterable<string>) =>
  new StreamableFile(Readable.from(text, { objectMode: false }), {
    type: 'text/csv; charset=utf-8',
    disposition: `attachment; filename="${name}"`,
  });

@ApiTags('Audit')
@ApiProduces('text/csv')
@Controller('v1/exports')
export class CsvController extends BusController {
  @Get('bookings.csv')
  @Endpoint('Bookings for a spreadsheet, in order of start', { allow: 'back-office.read' })
  async exportBookings(
    @CurrentRequest() request: RequestContext,
    @Query({ schema: BookingsCsvQuery }) query: BookingsCsvQuery,
  ) {
    return download('bookings.csv', await this.send(ExportBookings, { request, query }));
  }

  @Get('booking-lines.csv')
  @Endpoint("The lines of bookings' prices for a spreadsheet", { allow: 'back-office.read' })
  async exportBookingLines(
    @CurrentRequest() request: RequestContext,
    @Query({ schema: BookingsCsvQuery }) query: BookingsCsvQuery,
  ) {
    return download('booking-lines.csv', await this.send(ExportBookingLines, { request, query }));
  }

  @Get('promo-codes.csv')
  @Endpoint('Promo codes and their uses for a spreadsheet', { allow: 'business.read' })
  async exportPromoCodes(
    @CurrentRequest() request: RequestContext,
    @Query({ schema: PromoCodesCsvQuery }) query: PromoCodesCsvQuery,
  ) {
    return download('promo-codes.csv', await this.send(ExportPromoCodes, { request, query }));
  }

  @Get('payments.csv')
  @Endpoint('Payments for a spreadsheet, newest first', { allow: 'business.read' })
  async exportPayments(
    @CurrentRequest() request: RequestContext,
    @Query({ schema: PaymentsCsvQuery }) query: PaymentsCsvQuery,
  ) {
    return download('payments.csv', await this.send(ExportPayments, { request, query }));
  }
}
