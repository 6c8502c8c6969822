import type { Kysely } from 'kysely';

/** Every read model adds its own tables to this interface, so this file need import none of them. */
// eslint-disable-next-line @typescript-eslint/no-empty-object-type
export interface Tables {}

export type ReadDb = Kysely<Tables>;
