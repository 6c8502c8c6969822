/** Which rule prices each part of a booking's time. */
import { eraAt } from '#libs/time-zones/rules.js';
import { dayAt } from '../calendar/zone.js';
import { DAY, MINUTE } from '../time.js';
import type { PriceList } from './price-list.js';
import type { Purchase } from './purchase.js';
import { type Period, periodsOn, type Rule, rulesOf } from './rules.js';

export type Unit = 'booking' | 'hour' | 'night';

export interface Sale {
  readonly now: number;
  /** The customer's. */
  readonly groups?: readonly string[];
}

/** A part of a booking, counted from its start in milliseconds or nights. A price per booking has one, from 0 to 1. */
export interface Stretch {
  readonly from: number;
  to: number;
  readonly rule?: Rule;
}

/** The length that rules compare, in nights or minutes. */
export const lengthForRules = (time: Purchase['time']) =>
  time ? (time.nights ?? (time.endsAt - time.startsAt) / MINUTE) : 0;

export const sizeIn = (unit: Unit, time: Purchase['time']) =>
  !time || unit === 'booking' ? 1 : unit === 'night' ? (time.nights ?? 1) : time.endsAt - time.startsAt;

/** The rules that apply to one ticket type in one sale. A search makes it once, and asks it about every start. */
export class Rates {
  private readonly rules: Rule[];
  private readonly periodsByDay = new Map<number, Period[]>();

  constructor(
    private readonly list: PriceList,
    private readonly zone: string,
    private readonly sale: Sale,
    ticketType?: string,
  ) {
    const { now, groups } = sale;
    const first = list.ticketTypes?.[0]?.id;
    this.rules = (list.price?.rules ? rulesOf(list.price.rules) : []).filter(
      (rule) =>
        (rule.ticketType ?? first) === (ticketType ?? first) &&
        rule.soldFrom <= now &&
        now < rule.soldBefore &&
        (rule.group === undefined || groups?.includes(rule.group)),
    );
  }

  over(time: Purchase['time']): Stretch[] {
    const unit = this.list.price?.per ?? 'booking';
    const size = sizeIn(unit, time);
    if (!time || !this.rules.length) return [{ from: 0, to: size, rule: time ? undefined : this.rules[0] }];

    const length = lengthForRules(time);
    const stretches: Stretch[] = [];
    for (let from = 0; from < size;) {
      const instant = unit === 'hour' ? time.startsAt + from : time.startsAt;
      const era = eraAt(this.zone, instant);
      const { rule, lasts } = this.at(instant + era.offset + (unit === 'night' ? from * DAY : 0), length);
      // When the clocks change, the time of day jumps and the rule must be looked up again.
      const to = Math.min(size, from + (unit === 'hour' ? Math.min(lasts, era.endsAt - instant) : 1));
      const last = stretches.at(-1);
      if (last && last.rule === rule) last.to = to;
      else stretches.push({ from, to, rule });
      from = to;
    }
    return stretches;
  }

  /** The first rule that matches a reading of the clock, and how long it is sure to stay the first. */
  private at(reading: number, length: number) {
    const day = Math.floor(reading / DAY);
    const timeOfDay = reading - day * DAY;
    let until = DAY;
    for (const { rule, from, to } of this.periodsOn(day)) {
      if (to <= timeOfDay || length < rule.minLength) continue;
      if (from <= timeOfDay) return { rule, lasts: Math.min(until, to) - timeOfDay };
      until = Math.min(until, from);
    }
    return { rule: undefined, lasts: until - timeOfDay };
  }

  private periodsOn(day: number): Period[] {
    let periods = this.periodsByDay.get(day);
    if (!periods) {
      const ahead = day - dayAt(this.zone, this.sale.now);
      periods = periodsOn(this.rules, day).filter(
        ({ rule }) => rule.minDaysAhead <= ahead && ahead <= rule.maxDaysAhead,
      );
      this.periodsByDay.set(day, periods);
    }
    return periods;
  }
}
