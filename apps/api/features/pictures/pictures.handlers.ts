import { type Principal, scopeOf } from '#libs/domain/access/principal.js';
import { notFound } from '#libs/domain/refusal.js';
import { picturePath } from '#libs/domain/site/picture-id.js';
import { savePicture } from '#libs/pictures/picture-store.js';
import { Command, Query } from '../../platform/core/buses.js';
import { Database } from '../../platform/installation/database.js';
import { Pictures } from './pictures.js';

@Command()
export class UploadPicture {
  constructor(private readonly database: Database) {}

  async execute({ caller, bytes }: { caller: Principal; bytes: Buffer }) {
    const { inspectPicture } = await import('#libs/pictures/inspect.js');
    const facts = inspectPicture(bytes);
    const id = await savePicture(this.database.reads, scopeOf(caller), { type: facts.type, bytes });
    return { id, path: picturePath(id), ...facts };
  }
}

@Command()
export class DeletePicture {
  constructor(private readonly pictures: Pictures) {}

  execute({ caller, id }: { caller: Principal; id: string }) {
    return this.pictures.delete(caller, id);
  }
}

@Query()
export class GetPicture {
  constructor(private readonly pictures: Pictures) {}

  async execute({ id }: { id: string }) {
    const picture = await this.pictures.find(id);
    if (!picture) throw notFound('picture', id);
    return picture;
  }
}
