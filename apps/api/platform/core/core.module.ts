import { type DynamicModule, Module } from '@nestjs/common';
import type { Logger } from 'pino';
import { requireReadable, upgraded } from '#libs/audit/readable.js';
import { CommitLoop, DEFAULT_LIMITS } from '#libs/event-store/commit-loop.js';
import type { EventStore } from '#libs/event-store/event-store.js';
import { PostgresSnapshots } from '#libs/event-store/postgres/postgres-snapshots.js';
import { LANE_LIMITS, ReadLane } from '#libs/event-store/read-lane.js';
import { StateCache } from '#libs/event-store/state-cache.js';
import { StateReader } from '#libs/event-store/state-reader.js';
import { SNAPSHOT_FINGERPRINT } from '#libs/fingerprints/folds.js';
import { Vault } from '#libs/privacy/vault.js';
import { Deliveries } from '#libs/webhooks/deliveries.js';
import { CONFIG, type Config } from '../installation/config.js';
import { Database } from '../installation/database.js';
import { Address } from './address.js';
import { Background } from './background.js';
import { Browsing } from './browsing.js';
import { Buses } from './buses.js';
import { Clock } from './clock.js';
import { CommandRunner } from './command-runner.js';
import { Finder } from './finder.js';
import { Meters } from './meters.js';
import { ReadModels } from './read-models.js';
import { TimeTravel } from './time-travel.js';
import { EVENT_STORE, LOG } from './tokens.js';

/** Wires the libraries, which know nothing of Nest, for every feature to use. */
@Module({})
export class CoreModule {
  static with(config: Config, database: Database, log: Logger): DynamicModule {
    const clock = new Clock();
    const snapshots = new PostgresSnapshots(database.reads, SNAPSHOT_FINGERPRINT, (err) =>
      log.warn({ err }, 'A snapshot was not saved'),
    );
    const newCache = (store: EventStore) => new StateCache(store, snapshots, undefined, requireReadable);
    const newReader = (store: EventStore, cache: StateCache, loop: CommitLoop) =>
      new StateReader(store, cache, clock, loop);
    const newLane = ({ turnedAway }: Meters) =>
      new ReadLane(LANE_LIMITS, () => turnedAway.inc({ limit: 'browsing' }));
    const startLoop = async (store: EventStore, cache: StateCache, meters: Meters) => {
      const loop = new CommitLoop(store, cache, clock, DEFAULT_LIMITS, meters);
      // Reads must also see what was acknowledged before a restart.
      loop.position = await store.head();
      return loop;
    };

    const providers = [
      { provide: CONFIG, useValue: config },
      { provide: LOG, useValue: log },
      { provide: Database, useValue: database },
      { provide: Clock, useValue: clock },
      { provide: EVENT_STORE, useFactory: () => upgraded(database.events.store) },
      { provide: Vault, useValue: new Vault(database.reads) },
      { provide: Deliveries, useValue: new Deliveries(database.reads) },
      { provide: StateCache, useFactory: newCache, inject: [EVENT_STORE] },
      { provide: CommitLoop, useFactory: startLoop, inject: [EVENT_STORE, StateCache, Meters] },
      { provide: StateReader, useFactory: newReader, inject: [EVENT_STORE, StateCache, CommitLoop] },
      { provide: ReadLane, useFactory: newLane, inject: [Meters] },
      Address,
      Background,
      Browsing,
      CommandRunner,
      Finder,
      Buses,
      Meters,
      ReadModels,
      TimeTravel,
    ];
    return { module: CoreModule, global: true, providers, exports: providers };
  }
}
