import { Body, Controller, Delete, Get, Post, Query } from '@nestjs/common';
import { ApiTags } from '@nestjs/swagger';
import type { RequestContext } from '../../platform/core/request-context.js';
import { BusController } from '../../platform/http/bus-controller.js';
import { Endpoint } from '../../platform/http/endpoint.js';
import { CurrentRequest } from '../../platform/http/request.js';
import { listOf, PathId } from '../../platform/http/schemas.js';
import { ListBlocks, PlaceBlock, RemoveBlock } from './blocks.handlers.js';
import { BlocksQuery, BlockView, NewBlock } from './blocks.schemas.js';

@ApiTags('Resources')
@Controller('v1/resources/:id/blocks')
export class BlocksController extends BusController {
  @Post()
  @Endpoint('Take some or all of a resource for a time, with no booking', {
    allow: 'bookings.manage',
    status: 201,
    answers: BlockView,
  })
  placeBlock(
    @CurrentRequest() request: RequestContext,
    @PathId() id: string,
    @Body({ schema: NewBlock }) block: NewBlock,
  ) {
    return this.send(PlaceBlock, { request, id, block });
  }

  @Get()
  @Endpoint("List a resource's blocks", { allow: 'back-office.read', answers: listOf(BlockView) })
  listBlocks(
    @CurrentRequest() request: RequestContext,
    @PathId() id: string,
    @Query({ schema: BlocksQuery }) query: BlocksQuery,
  ) {
    return this.send(ListBlocks, { request, id, query });
  }

  @Delete(':blockId')
  @Endpoint('Remove a block', { allow: 'bookings.manage', answers: BlockView })
  removeBlock(
    @CurrentRequest() request: RequestContext,
    @PathId() id: string,
    @PathId('blockId') blockId: string,
  ) {
    return this.send(RemoveBlock, { request, id, blockId });
  }
}
