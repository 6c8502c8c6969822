/** Where this node listens. It is not known until it does, because `PORT` may be 0. */
export class Address {
  set!: (origin: string) => void;
  readonly origin = new Promise<string>((resolve) => (this.set = resolve));
}
