import type { z } from 'zod';
import type { OfferingDefinition } from '#libs/domain/offering/definition.js';
import type { PromoDefinition } from '#libs/domain/promo/promo-code.js';
import type { ResourceDefinition } from '#libs/domain/resource/resource.js';
import type { Settings } from '#libs/domain/settings/settings.js';

type Send = <Answer>(path: string, body?: object) => Promise<Answer>;

/** The public API. Each call gives the answer's body, or throws unless it succeeded. */
export type Api = Record<'get' | 'post' | 'put' | 'patch', Send>;

export function connect(origin: string, key: string | undefined, headers = {}): Api {
  const sender =
    (method: string): Send =>
    async <Answer>(path: string, body?: object) => {
      const response = await fetch(origin + path, {
        method,
        headers: {
          ...(key && { authorization: `Bearer ${key}` }),
          'content-type': 'application/json',
          ...headers,
        },
        body: Buffer.isBuffer(body) ? new Uint8Array(body) : JSON.stringify(body),
      });
      const text = await response.text();
      if (!response.ok) throw new Error(`${method} ${path} gave ${response.status}: ${text}`);
      return JSON.parse(text || 'null') as Answer;
    };
  return { get: sender('GET'), post: sender('POST'), put: sender('PUT'), patch: sender('PATCH') };
}

/** The request bodies that set a business up, by id. */
export interface Business {
  readonly settings?: z.input<typeof Settings>;
  readonly resources: Record<string, z.input<typeof ResourceDefinition>>;
  readonly offerings: Record<string, z.input<typeof OfferingDefinition>>;
  readonly promoCodes?: Record<string, z.input<typeof PromoDefinition>>;
}

export async function setUp(api: Api, { settings, resources, offerings, promoCodes = {} }: Business) {
  if (settings) await api.put('/v1/settings', settings);
  for (const [id, resource] of Object.entries(resources)) await api.put(`/v1/resources/${id}`, resource);
  for (const [id, offering] of Object.entries(offerings)) await api.put(`/v1/offerings/${id}`, offering);
  for (const [code, terms] of Object.entries(promoCodes)) await api.put(`/v1/promo-codes/${code}`, terms);
}
