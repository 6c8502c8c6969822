/** A `summary` is prose for people, and `actions` lists what this release lets the caller do. */
const MAY_CHANGE = ['summary', 'actions'];

/** The fields of an answer that every later release must give unchanged. It may add others. */
export const lasting = (answer) =>
  JSON.parse(JSON.stringify(answer), (field, value) => (MAY_CHANGE.includes(field) ? undefined : value));
