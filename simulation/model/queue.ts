import { asOf, fromNowOn, type Catalogue, type ClaimRequest, isLimit, type Use } from './catalogue.js';
import type { Sale, Sales } from './sales.js';
import { must } from './violation.js';

export interface EntryData extends ClaimRequest {
  readonly entryId: string;
  readonly expiresAt: number;
  readonly occupant?: object;
}

const ENDS_WAIT = new Set(['EntryOffered', 'EntryVoided', 'EntryExpired']);

/**
 * The waitlist. It does not work out who in line gets what. It knows only the two extremes: that
 * everyone who waits takes all that they could, and that nobody takes anything.
 */
export class Queue {
  readonly waiting = new Map<string, EntryData>();
  readonly offered = new Set<string>();

  constructor(
    private readonly catalogue: Catalogue,
    private readonly sales: Sales,
  ) {}

  apply(id: string, type: string, data: EntryData) {
    if (type === 'EntryJoined') this.waiting.set(id, data);
    if (type === 'EntryOffered') this.offered.add(id);
    else this.offered.delete(id);
    if (ENDS_WAIT.has(type)) this.waiting.delete(id);
  }

  /** Whether a request fits at `now`, whatever those in line are given. */
  surelyFits(claimRequest: ClaimRequest, now: number, without?: Sale) {
    const counts = (sale: Sale) => sale !== without && sale.deadline > now;
    const needs = this.catalogue.needsOf(claimRequest);
    const fitsBeside = (others: Use[]) =>
      needs.every((options) =>
        this.catalogue.canMeet(
          options,
          (use) =>
            this.catalogue.isOpenToAll(use) &&
            !this.catalogue.isClosed(use, claimRequest.time) &&
            this.sales.fits(asOf(use, now), counts, others),
        ),
      );
    const takenInLine = () =>
      [...this.waiting.values()].flatMap((entry) =>
        entry === claimRequest ? [] : this.catalogue.needsOf(entry).flat(),
      );
    return fitsBeside([]) && fitsBeside(takenInLine());
  }

  /** A newcomer must leave what someone in line could have taken. */
  checkNewcomer(sale: Sale, now: number) {
    for (const entry of this.waiting.values()) {
      if (entry.time && sale.time && entry.time.startsAt > sale.time.endsAt + 3_600_000) continue;
      if (!this.isDueAnOffer(entry, now, sale)) continue;
      const stillFits = (use: Use) =>
        isLimit(use) || this.sales.fits(fromNowOn(use, now), ({ deadline }) => deadline > now);
      must(
        'queue jumped',
        this.catalogue.needsOf(entry).every((options) => this.catalogue.canMeet(options, stillFits)),
        () => `${sale.id} took what was free for the entry ${entry.entryId}.`,
      );
    }
  }

  checkServed(earliest: number, latest: number) {
    for (const entry of this.waiting.values()) {
      const isDue = this.isDueAnOffer(entry, earliest) && this.isDueAnOffer(entry, latest);
      must('convergence', !isDue, () => `The entry ${entry.entryId} fits, and has had no offer.`);
    }
  }

  private isDueAnOffer(entry: EntryData, now: number, without?: Sale) {
    const { active, noticeMinutes } = this.catalogue.offerings.get(entry.offeringId)!;
    const isInTime =
      now < entry.expiresAt && now + noticeMinutes * 60_000 <= (entry.time?.startsAt ?? Infinity);
    return active && isInTime && !entry.occupant && this.surelyFits(entry, now, without);
  }
}
