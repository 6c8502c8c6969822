import { Injectable } from '@nestjs/common';
import { LRUCache } from 'lru-cache';
import { type Principal, scopeOf } from '#libs/domain/access/principal.js';
import { EVERYTHING } from '#libs/domain/access/scope.js';
import { invalid, notFound, Refusal } from '#libs/domain/refusal.js';
import { settingsOf } from '#libs/domain/settings/settings.js';
import { HOUR, MINUTE } from '#libs/domain/time.js';
import {
  deletePicture,
  deleteUnusedPictures,
  findPicture,
  hasPictures,
  markUsed,
  type Picture,
} from '#libs/pictures/picture-store.js';
import { picturesOfOfferings } from '#projections/catalogue/queries.js';
import { Background } from '../../platform/core/background.js';
import { CommandRunner } from '../../platform/core/command-runner.js';
import { ReadModels } from '../../platform/core/read-models.js';
import { Database } from '../../platform/installation/database.js';

const CACHE_BYTES = 32 * 1024 * 1024;

/** Keeps the stored pictures in step with the offerings and the logo that show them. */
@Injectable()
export class Pictures {
  /** A crowd asks for the same few pictures, and must not take the database's connections to get them. */
  private readonly cache = new LRUCache<string, Picture>({
    maxSize: CACHE_BYTES,
    sizeCalculation: ({ bytes }) => bytes.length,
    ttl: MINUTE,
    ignoreFetchAbort: true,
    fetchMethod: (id) => findPicture(this.database.reads, id),
  });

  constructor(
    private readonly database: Database,
    private readonly runner: CommandRunner,
    private readonly readModels: ReadModels,
    background: Background,
  ) {
    background.repeat('unused pictures', HOUR, () => this.deleteUnused());
  }

  find(id: string) {
    return this.cache.fetch(id);
  }

  /** Call it before saving an edit, with the pictures that the edit adds, by the field that names each. */
  async requireUploaded(caller: Principal, added: { field: string; id: string }[] = []) {
    if (!added.length) return;
    const ids = added.map(({ id }) => id);
    const found = await markUsed(this.database.reads, scopeOf(caller), ids);
    const missing = added.find(({ id }) => !found.includes(id));
    if (missing) throw invalid(missing.field, 'There is no such picture. Upload it again');
  }

  async delete(caller: Principal, id: string) {
    const [found] = await markUsed(this.database.reads, scopeOf(caller), [id]);
    if (!found) throw notFound('picture', id);
    if ((await this.inUse()).includes(id))
      throw new Refusal('picture_in_use', 'An offering or the logo shows this picture. Take it off first.');
    await deletePicture(this.database.reads, id);
    this.cache.delete(id);
  }

  private async deleteUnused() {
    if (!(await hasPictures(this.database.jobs))) return;
    await markUsed(this.database.jobs, EVERYTHING, await this.inUse());
    await deleteUnusedPictures(this.database.jobs);
  }

  private async inUse() {
    const logo = (await this.runner.read(settingsOf)).business?.logo;
    return [...(await picturesOfOfferings(await this.readModels.upToDate())), ...(logo ? [logo] : [])];
  }
}
