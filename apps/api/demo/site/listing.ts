import type { z } from 'zod';
import type { Presentation } from '#libs/domain/site/presentation.js';
import type { Canvas } from './canvas.js';

/** What a sample offering says and shows on the booking site. The translations were made by a language model. */
export interface Listing extends Pick<
  z.input<typeof Presentation>,
  'description' | 'translations' | 'payAtDesk'
> {
  /** By what each shows. */
  readonly scenes: Record<string, (canvas: Canvas) => void>;
}
