/** A quantity that takes several resources of one `anyOf` group, as a booking of two courts does. */
import type { Claim } from '../resource/claim.js';
import { exists } from '../resource/resource.js';
import { sum } from '../values.js';
import type { Need, Option, Supply } from './on-offer.js';

/** A party stays together, unless its draw allows splitting or no resource of the group holds more than one. */
export function spreads(need: Need, { offering, resources }: Supply): boolean {
  if (need.length < 2) return false;
  const { anyOf, units, split } = offering.draws.find(({ anyOf }) => anyOf?.includes(need[0]!.claim.id))!;
  const holdsSeveral = (id: string) => {
    const resource = resources.get(id)!;
    return exists(resource) && resource.definition.capacity >= 2 * units;
  };
  return split === true || !anyOf!.some(holdsSeveral);
}

type RoomOn = (option: Option) => number;

/** The greatest quantity that a need allows, given the room on each of its options. */
export function roomFor(need: Need, supply: Supply, roomOn: RoomOn): number {
  const rooms = need.map((option) => Math.max(0, roomOn(option)));
  return spreads(need, supply) ? sum(rooms) : Math.max(...rooms);
}

/**
 * Divides a quantity among the options. It fills each in order up to its room by the first measure, and if some is
 * left, goes round again with the next measure. Undefined if some is left even then.
 */
export function shareOut(
  quantity: number,
  options: Need,
  measures: RoomOn[],
): [Option, number][] | undefined {
  const shares = new Map<Option, number>();
  let left = quantity;
  for (const roomOn of measures) {
    for (const option of options) {
      const given = shares.get(option) ?? 0;
      const more = Math.min(left, roomOn(option) - given);
      if (more <= 0) continue;
      shares.set(option, given + more);
      if ((left -= more) === 0) return [...shares];
    }
  }
  return undefined;
}

/** A booking's claims for a smaller quantity. Where it is spread over a group, the last resources are given up first. */
export function shrinkClaims(claims: readonly Claim[], from: number, to: number): Claim[] {
  // A group's claims lie together, and their shares add up to the quantity.
  let earlier = 0;
  return claims.flatMap((claim) => {
    if (claim.left) return claim;
    const { share = from } = claim;
    const kept = Math.min(share, to - earlier);
    earlier = (earlier + share) % from;
    return kept > 0
      ? { ...claim, units: (claim.units / share) * kept, ...(claim.share && { share: kept }) }
      : [];
  });
}
