import { Module } from '@nestjs/common';
import { PicturesController } from './pictures.controller.js';
import { DeletePicture, GetPicture, UploadPicture } from './pictures.handlers.js';
import { Pictures } from './pictures.js';

@Module({
  controllers: [PicturesController],
  providers: [Pictures, UploadPicture, DeletePicture, GetPicture],
  exports: [Pictures],
})
export class PicturesModule {}
