import dns from 'node:dns';
import type { LookupFunction } from 'node:net';
import ipaddr from 'ipaddr.js';

const GLOBAL_IPV6 = ipaddr.parseCIDR('2000::/3');

/** Every range with a special use is refused, and so are the IPv6 forms that wrap an IPv4 address. */
export function isPublic(address: string) {
  const parsed = ipaddr.parse(address);
  return parsed.range() === 'unicast' && (parsed.kind() === 'ipv4' || parsed.match(GLOBAL_IPV6));
}

export type AddressPolicy = (address: string) => boolean;

export function objectionTo(addresses: string[], allows: AddressPolicy) {
  const refused = addresses.find((address) => !allows(address));
  return refused && `${refused} is not a public address, and WEBHOOKS_ALLOW_PRIVATE is off`;
}

/** A host that is an address is never looked up, so it needs a check of its own. */
export function objectionToHost({ hostname }: URL, allows: AddressPolicy) {
  const host = hostname.replace(/^\[|\]$/g, '');
  return objectionTo(ipaddr.isValid(host) ? [host] : [], allows);
}

/** The socket connects to what this answers, so a name cannot change between the check and the connection. */
export const guardedLookup =
  (allows: AddressPolicy): LookupFunction =>
  (hostname, options, answer) =>
    dns.lookup(hostname, { ...options, all: true }, (error, found) => {
      if (error) return answer(error, []);
      const objection = objectionTo(
        found.map(({ address }) => address),
        allows,
      );
      if (objection) return answer(new Error(objection), []);
      return options.all ? answer(null, found) : answer(null, found[0]!.address, found[0]!.family);
    });
