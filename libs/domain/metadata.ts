/** A shop's own labels on a booking, customer, resource or offering. No rule reads them. */
import { z } from 'zod';
import { text } from './values.js';

export const MAX_METADATA_KEYS = 20;
export const TOO_MANY_KEYS = `Must have at most ${MAX_METADATA_KEYS} keys`;

const KEY_FORM = 'A key is 1 to 40 letters, digits, "-" or "_", and begins with a letter or digit';

export const metadataOf = <Value extends z.ZodType>(value: Value, maxKeys: number) =>
  z
    .record(z.string().regex(/^[a-zA-Z\d][\w-]{0,39}$/), value, {
      error: ({ code }) => (code === 'invalid_key' ? KEY_FORM : undefined),
    })
    .refine((all) => Object.keys(all).length <= maxKeys, TOO_MANY_KEYS)
    .meta({ maxProperties: maxKeys });

export const MetadataValue = text(500);

export const Metadata = metadataOf(MetadataValue, MAX_METADATA_KEYS).describe(
  `Your own labels, up to ${MAX_METADATA_KEYS}. Not for personal data.`,
);

export const StoredMetadata = z.record(z.string(), z.string());
export type Metadata = z.output<typeof StoredMetadata>;

/** As filters and indexes spell them. A key has no colon, so a pair can be read in only one way. */
export const pairsOf = (metadata: Metadata = {}) =>
  Object.entries(metadata).map(([key, value]) => `${key}:${value}`);
