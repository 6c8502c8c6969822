import type { paths, Schemas } from '../../../libs/client/index.js';

type Json<Body> = Body extends { content: { 'application/json': infer Data } } ? Data : never;

export type GetPath = {
  [Path in keyof paths]: paths[Path] extends { get: object } ? Path : never;
}[keyof paths];
export type Params<Path extends GetPath> = paths[Path]['get']['parameters'];
export type Answer<Path extends GetPath> = paths[Path]['get'] extends { responses: { 200: infer Ok } }
  ? Json<Ok>
  : never;

export type ListPath = {
  [Path in GetPath]: [Answer<Path>] extends [{ next: string | null }] ? Path : never;
}[GetPath];
export type Item<Path extends ListPath> = Answer<Path> extends { items: (infer Row)[] } ? Row : never;

export type Sent<Path extends keyof paths, Method extends 'post' | 'put'> = paths[Path][Method] extends {
  requestBody?: infer Body;
}
  ? Json<Body>
  : never;

export type Booking = Schemas['Booking'];
export type BulkAction = Schemas['BulkAction'];
export type Money = Schemas['Money'];
export type Payment = Schemas['Payment'];
export type Customer = Schemas['Customer'];
export type PromoCode = Schemas['PromoCode'];
export type Session = NonNullable<Answer<'/v1/session'>>;
export type Resource = Answer<'/v1/resources/{id}'>;
export type SavedResource = Json<paths['/v1/resources/{id}']['put']['responses'][200]>;
export type Offering = Answer<'/v1/offerings/{id}'>;
export type When = Pick<Sent<'/v1/holds', 'post'>, 'startsAt' | 'endsAt' | 'checkIn' | 'checkOut'>;
export type Question = NonNullable<Booking['questions']>[number];
