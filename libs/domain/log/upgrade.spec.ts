import { z } from 'zod';
import { OfferingDefinition } from '../offering/definition.js';
import { ResourceDefinition } from '../resource/resource.js';
import { Settings } from '../settings/settings.js';
import { EVENT_SCHEMAS } from './events.js';
import { upgrade } from './upgrade.js';

/** Every path to a field, through lists and alternatives. */
function pathsIn({ properties = {}, items, anyOf = [], oneOf = [] }, path = '') {
  return [
    path,
    ...Object.entries(properties).flatMap(([name, field]) => pathsIn(field, `${path}.${name}`)),
    ...[items ?? [], anyOf, oneOf].flat().flatMap((each) => pathsIn(each, path)),
  ];
}
const fieldsOf = (schema) => pathsIn(z.toJSONSchema(schema, { unrepresentable: 'any' }));

test.each([
  ['resource', ResourceDefinition, EVENT_SCHEMAS.ResourceDefined],
  ['offering', OfferingDefinition, EVENT_SCHEMAS.OfferingDefined.shape.definition],
  ['settings', Settings, EVENT_SCHEMAS.SettingsChanged],
])('every field of the %s that a request can set has a place in its stored event', (_, request, stored) => {
  const kept = fieldsOf(stored);
  expect(fieldsOf(request).filter((field) => !kept.includes(field))).toEqual([]);
});

test('an old event is lifted without being changed, and one of today is passed on as it is', () => {
  const old = Object.freeze({ type: 'BookingMoved', data: Object.freeze({ bookingId: 'A-1' }) });
  const lifted = upgrade(old);
  expect(lifted.data).toEqual({ bookingId: 'A-1', by: 'staff' });
  expect(upgrade(lifted)).toBe(lifted);
});

test('a payment of format 1 gets its tender', () => {
  const tenderOf = (data) => upgrade({ type: 'PaymentReceived', data }).data.tender;
  expect([{ intentId: 'pi_1' }, { reference: 'till 2' }].map(tenderOf)).toEqual(['stripe', 'cash']);
});
