import { HttpException } from '@nestjs/common';
import type { FastifyInstance } from 'fastify';
import { invalid } from '#libs/domain/refusal.js';
import { refusalOfAnyField } from './request.js';

export const MAX_BODY_BYTES = 1024 * 1024;
const MAX_KEYLESS_BODY_BYTES = 16 * 1024;

/** As deep as any schema goes. */
const MAX_DEPTH = 5;
/** A smaller body parses at once however it nests, and its schema then names the field. */
const SCAN_FROM_BYTES = 4_096;

const utf8 = new TextDecoder('utf-8', { fatal: true });

/** One parser for every content type, so that an empty body is `{}` whatever it claims to be. */
export function parseJsonBodies(fastify: FastifyInstance) {
  fastify.addHook('onRoute', (route) => {
    const { allow, rawBody } = route.config?.rules ?? {};
    if (allow === 'anyone' && !rawBody) route.bodyLimit = MAX_KEYLESS_BODY_BYTES;
  });
  fastify.removeAllContentTypeParsers();
  for (const type of ['application/json', 'application/merge-patch+json', '*']) {
    fastify.addContentTypeParser(type, { parseAs: 'buffer' }, (request, bytes: Buffer, done) => {
      const { rawBody, takesBody } = request.routeOptions.config.rules ?? {};
      if (rawBody) return done(null, bytes);
      if (!bytes.length || request.is404) return done(null, {});
      if (type === '*')
        return done(new HttpException('Send JSON, with "Content-Type: application/json".', 415));
      let body: unknown;
      try {
        body = parse(bytes);
      } catch (error) {
        return done(error as Error);
      }
      done((!takesBody && refusalOfAnyField(body)) || null, body);
    });
  }
}

function parse(bytes: Buffer): object {
  if (bytes.length > SCAN_FROM_BYTES && nestsTooDeep(bytes))
    throw invalid('body', `Nested more than ${MAX_DEPTH} deep`);
  let body: unknown;
  try {
    body = JSON.parse(utf8.decode(bytes));
  } catch (error) {
    throw invalid('body', `Not valid JSON (${(error as Error).message})`);
  }
  if (typeof body !== 'object' || body === null || Array.isArray(body))
    throw invalid('body', 'Expected a JSON object');
  return body;
}

/** Parsing a megabyte of brackets would hold up every other request for a sixth of a second. */
function nestsTooDeep(bytes: Buffer) {
  const text = bytes.toString('latin1');
  let [depth, inString] = [0, false];
  for (let index = 0; index < text.length && depth <= MAX_DEPTH; index++) {
    const char = text[index];
    if (char === '"') inString = !inString;
    else if (inString) index += Number(char === '\\');
    else if (char === '[' || char === '{') depth++;
    else if (char === ']' || char === '}') depth--;
  }
  return depth > MAX_DEPTH;
}
