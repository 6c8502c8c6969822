import { z } from 'zod';

export const PictureId = z
  .string()
  .regex(/^pic_[\da-f]{32}$/, 'Use the id that POST /v1/pictures answered')
  .describe('From `POST /v1/pictures`.');

/** Where anyone who knows a picture's id can load it. */
export const picturePath = (id: string) => `/v1/pictures/${id}`;
