import type { Server } from '../designs/design.js';
import { asAdmin, holdfast, metricsOf, SERVE } from '../designs/holdfast.js';
import { forSeconds } from '../load/crowd.js';
import { withDatabase, withServers } from '../load/installation.js';
import { steadily } from '../load/steady.js';
import { Connection, type Request } from '../tools/connection.js';
import { format, ratio, type Verdict } from '../tools/verdict.js';
import { catalogueOf, hold, scattered } from '../tools/workload.js';
import { club, theatre } from './browsing-venues.js';

const PEOPLE = 200;
const HOLDS_A_SECOND = 100;
/** One hold in so many is at the club. */
const AT_THE_CLUB = 4;
const SOLD_BEFORE = 1_000;
const PROBES_A_SECOND = 10;
const SECONDS = { warmUp: 2, quiet: 6, browsing: 8, flood: 4 };

const elsewhere = catalogueOf(1, scattered);

/** Whether people who only look can keep others from buying, or the node from its health check. */
export const browsing = (clusterUrl: string, scale: number): Promise<Verdict[]> =>
  withDatabase(clusterUrl, (databaseUrl) =>
    withServers(databaseUrl, SERVE, {}, async ([server]) => {
      const key = await holdfast.setUp(server, elsewhere);
      const site = new Site(server, key, scale);
      try {
        await asAdmin(server, (admin) => club.open(admin));
        const verdicts = await site.monthsBesideHolds();
        const connections = Math.ceil(2_000 * scale);
        verdicts.push(
          await site.flood(`${format(connections, 0)} connections search the club`, connections, club.month),
        );
        const entries = Math.ceil(5_000 * scale);
        await asAdmin(server, (admin) => theatre.open(admin, entries, site.connect(200)));
        await holdfast.catchUp(server);
        const work = `500 connections search shows with ${format(entries, 0)} waitlist entries`;
        return [...verdicts, await site.flood(work, 500, theatre.day)];
      } finally {
        await site.disconnect();
      }
    }),
  );

class Site {
  private readonly connections: Connection[] = [];
  private holds = 0;

  constructor(
    private readonly server: Server,
    private readonly key: string,
    private readonly scale: number,
  ) {}

  connect(count: number) {
    const opened = Array.from({ length: count }, () => new Connection(this.server.origin, this.key));
    this.connections.push(...opened);
    return opened;
  }

  disconnect() {
    return Promise.all(this.connections.splice(0).map((api) => api.close()));
  }

  async monthsBesideHolds(): Promise<Verdict[]> {
    const [buyers, people] = [this.connect(50), this.connect(PEOPLE)];
    let atTheClub = 0;
    await Promise.all(
      buyers.map(async (api) => {
        while (atTheClub < SOLD_BEFORE * this.scale) await api.expect(201, club.hold(atTheClub++));
      }),
    );
    const sell = (seconds: number) =>
      steadily(HOLDS_A_SECOND, seconds * this.scale, (n) =>
        buyers[n % buyers.length]!.expect(
          201,
          n % AT_THE_CLUB ? hold(elsewhere, this.holds++) : club.hold(atTheClub++),
        ),
      );
    const browse = async (seconds: number) => {
      const tally = new Tally();
      const ran = await steadily(PEOPLE, seconds * this.scale, (n) =>
        tally.send(people[n % PEOPLE]!, club.month(n)),
      );
      return { ...ran, ...tally };
    };

    await Promise.all([sell(SECONDS.warmUp), browse(SECONDS.warmUp)]);
    await holdfast.catchUp(this.server);
    const quiet = await sell(SECONDS.quiet);
    const cpuBefore = await this.cpuSeconds();
    const [busy, searches] = await Promise.all([sell(SECONDS.browsing), browse(SECONDS.browsing)]);
    const cpuShare = ((await this.cpuSeconds()) - cpuBefore) / searches.seconds;
    await this.disconnect();

    const work = `${PEOPLE} people search a month of 20 courts, each once a second`;
    return [
      {
        work: `${work}: answered`,
        basis: `p99 ${format(searches.p99Ms)} ms, ${searches.refused} refused; the node used ${format(cpuShare)} cores`,
        value: searches.answered / searches.seconds,
        unit: '/s',
        atLeast: 150,
      },
      { ...ratio(`${work}: p99 of holds against quiet`, busy.p99Ms, quiet.p99Ms, ' ms'), atMost: 5 },
    ];
  }

  /** All connect at once, and each asks again as soon as it is answered, even with a 503. */
  async flood(work: string, connections: number, search: (n: number) => Request): Promise<Verdict> {
    const seconds = SECONDS.flood * this.scale;
    const [tally, goesOn] = [new Tally(), forSeconds(seconds)];
    let asked = 0;
    const keepAsking = async (api: Connection) => {
      do await tally.send(api, search(asked++));
      while (goesOn());
    };
    const [probes] = await Promise.all([
      steadily(PROBES_A_SECOND, seconds, () =>
        this.connect(1)[0]!.expect(200, { method: 'GET', path: '/health/live' }),
      ),
      ...this.connect(connections).map(keepAsking),
    ]);
    await this.disconnect();
    return {
      work: `${work}: slowest /health/live on a new connection`,
      basis: `${format(tally.answered, 0)} searches answered, ${format(tally.refused, 0)} refused`,
      value: probes.worstMs,
      unit: ' ms',
      atMost: 1_000,
    };
  }

  private async cpuSeconds() {
    return (await metricsOf(this.server))('process_cpu_seconds_total');
  }
}

class Tally {
  answered = 0;
  refused = 0;

  async send(api: Connection, request: Request) {
    const { status, text } = await api.send(request);
    if (status === 503) this.refused++;
    else if (status === 200 && text.includes('"available"')) this.answered++;
    else throw new Error(`${request.path} gave ${status}: ${text}`);
  }
}
