export const MINUTE = 60_000;
export const HOUR = 60 * MINUTE;
export const DAY = 24 * HOUR;

let made = 0;

/** Tests share a service, so each names its things apart. */
export const unique = (prefix) => `${prefix}-${++made}`;

/** A resource and an offering that draws on it, both with the id that this returns. */
export async function sell(api, offering = {}, resource = {}) {
  const id = unique('thing');
  await api.ok.put(`/v1/resources/${id}`, { name: id, capacity: 1, ...resource });
  await api.ok.put(`/v1/offerings/${id}`, { name: id, draws: [{ resourceId: id }], ...offering });
  return id;
}

/** A time of day on a date that no test's clock reaches. */
export const at = (time, date = '2080-06-03') => `${date}T${time}:00.000Z`;

export const between = (from, to, date?) => ({ startsAt: at(from, date), endsAt: at(to, date) });

/** The body of a hold from 10:00 to 11:00 by a new customer, unless `fields` say otherwise. */
export const holdOf = (offeringId, fields = {}) => ({
  offeringId,
  customerId: unique('customer'),
  ...between('10:00', '11:00'),
  ...fields,
});
