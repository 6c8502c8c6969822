export class Clock {
  /** Stays 0 outside a sandbox. */
  offsetMs = 0;

  now() {
    return Date.now() + this.offsetMs;
  }
}
