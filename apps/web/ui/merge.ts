import stringify from 'safe-stable-stringify';

/** As JSON: the order of fields does not count, and neither does a field that is undefined. */
export const isSame = (a: unknown, b: unknown) => stringify(a) === stringify(b);
