import type { Catalogue } from '../tools/workload.js';

/** One way to build the service, as the benchmark drives it. */
export interface Design {
  /** Node's arguments for a server that reads DATABASE_URL, ADMIN_API_KEY, HOST and PORT. */
  command(catalogue: Catalogue): string[];
  /** Puts the catalogue on sale, and resolves to the key that customers' requests carry. */
  setUp(server: Server, catalogue: Catalogue): Promise<string>;
  /** Resolves once reads show every acknowledged write. This is part of the design's time. */
  catchUp?(server: Server): Promise<void>;
  countBookings(server: Server): Promise<number>;
}

export interface Server {
  origin: string;
  adminKey: string;
  databaseUrl: string;
}
