import type { paths, Schemas } from '../../../libs/client/index.js';

type Posted<Path extends keyof paths> = paths[Path]['post'] extends {
  requestBody: { content: { 'application/json': infer Body } };
}
  ? Body
  : never;

export type Offering = Schemas['PublicOffering'];
export type Booking = Schemas['PublicBooking'];
export type Cart = Schemas['PublicCart'];
export type Order = Posted<'/v1/public/holds'>;
export type Checkout = Posted<'/v1/public/cart/checkout'>;
