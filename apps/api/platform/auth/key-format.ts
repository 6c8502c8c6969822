import { hash } from 'node:crypto';

const KEY_FORMAT = /^hf_([\dA-Za-z]{1,32})_[\w-]+$/;

/** A key has 256 bits of its own, so a fast hash is enough. */
export const hashOf = (key: string) => hash('sha256', key, 'base64url');

export const keyFrom = (id: string, secret: Buffer) => `hf_${id}_${secret.toString('base64url')}`;

export const idIn = (key: string) => KEY_FORMAT.exec(key)?.[1];
