import type english from '../../../libs/languages/messages/en/guest.json';
import { textHook } from '../language/text.js';

export type GuestKey = keyof typeof english;

export const useGuestText = textHook<GuestKey>(
  import.meta.glob('../../../libs/languages/messages/*/guest.json', { import: 'default' }),
);
