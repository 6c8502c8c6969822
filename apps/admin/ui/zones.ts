import { zonesInUse } from '../../../libs/time-zones/rules.js';

const COUNTRIES = new Intl.DisplayNames('en', { type: 'region' });
const IN_USE = zonesInUse();

function choiceOf(zone: string) {
  const place = zone.split('/').at(-1)!.replaceAll('_', ' ');
  const countries = IN_USE.get(zone) ?? [];
  const country = countries.length === 1 ? `, ${COUNTRIES.of(countries[0]!)}` : '';
  return { value: zone, label: place === zone ? zone : `${place}${country} (${zone})` };
}

/**
 * Options for a searchable select, such as "New York, United States (America/New_York)". A zone that
 * is saved under an older name, such as Asia/Calcutta, is among them if it is given as `current`.
 */
export const zoneChoices = (current = 'UTC') =>
  [...new Set(['UTC', current || 'UTC', ...IN_USE.keys()])]
    .map(choiceOf)
    .sort((a, b) => a.label.localeCompare(b.label, 'en'));
