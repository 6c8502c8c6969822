import type { Offering } from '../api/types.js';

type Channels = Offering['channels'];

export const hasSite = (channels: Channels) => !!channels?.includes('site');

/** Leaves the other channels as they are. */
export function withSite(channels: Channels = [], isOn: boolean): Channels {
  const chosen = [...channels.filter((channel) => channel !== 'site'), ...(isOn ? ['site' as const] : [])];
  return chosen.length ? chosen : undefined;
}

/** Whether visitors can book it now. */
export const isOnSite = ({ channels, onSale, walkInOnly }: Offering) =>
  hasSite(channels) && onSale && !walkInOnly;
