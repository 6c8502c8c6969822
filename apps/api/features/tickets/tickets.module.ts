import { Module } from '@nestjs/common';
import { PicturesModule } from '../pictures/index.js';
import { CheckIn, UndoCheckIn } from './check-ins.commands.js';
import { CountCheckIns, GetDoorList } from './door.queries.js';
import { HolderTickets } from './holder-tickets.js';
import { TicketKeys } from './ticket-keys.js';
import { TicketViews } from './ticket-views.js';
import { TicketsController } from './tickets.controller.js';
import { GetTicketsPdf, ListTickets } from './tickets.queries.js';

@Module({
  imports: [PicturesModule],
  controllers: [TicketsController],
  providers: [
    TicketKeys,
    TicketViews,
    HolderTickets,
    CheckIn,
    UndoCheckIn,
    ListTickets,
    GetTicketsPdf,
    GetDoorList,
    CountCheckIns,
  ],
  exports: [HolderTickets],
})
export class TicketsModule {}
