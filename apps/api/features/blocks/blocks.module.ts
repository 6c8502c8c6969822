import { Module } from '@nestjs/common';
import { BlocksController } from './blocks.controller.js';
import { ListBlocks, PlaceBlock, RemoveBlock } from './blocks.handlers.js';

@Module({ controllers: [BlocksController], providers: [PlaceBlock, RemoveBlock, ListBlocks] })
export class BlocksModule {}
