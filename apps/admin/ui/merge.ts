/** Joins two people's edits of one JSON document. */
import stringify from 'safe-stable-stringify';

type Fields = Record<string, unknown>;
export type Path = (string | number)[];

export interface Change {
  path: Path;
  from: unknown;
  to: unknown;
}

/** As JSON: the order of fields does not count, and neither does a field that is undefined. */
export const isSame = (a: unknown, b: unknown) => stringify(a) === stringify(b);

export const isObject = (value: unknown): value is Fields =>
  typeof value === 'object' && value !== null && !Array.isArray(value);

/** Objects of different `type`s, such as two timings, have no fields in common and change as a whole. */
const areAlike = (values: unknown[]): values is Fields[] =>
  values.every(isObject) && new Set(values.map(({ type }) => type)).size === 1;

/** The API leaves out a list that is empty. */
const areLists = (values: unknown[]): values is (unknown[] | undefined)[] =>
  values.every((value) => value === undefined || Array.isArray(value));

const keysOf = (objects: Fields[]) => [...new Set(objects.flatMap(Object.keys))];

/** Entries have no ids, so an edited one is known by the fields that it kept. */
const likeness = (a: unknown, b: unknown) =>
  isObject(a) && isObject(b) ? keysOf([a]).filter((key) => isSame(a[key], b[key])).length : 0;

/** For each entry of an edited list, its index in the original, or -1 if it is new. */
function originsOf(original: unknown[], edited: unknown[]) {
  const origins = edited.map(() => -1);
  const texts = original.map((entry) => stringify(entry));
  const free = new Set(original.keys());
  const pair = (index: number, origin?: number) => {
    if (origin !== undefined && free.delete(origin)) origins[index] = origin;
  };
  edited.forEach((entry, index) => {
    const text = stringify(entry);
    pair(
      index,
      [...free].find((origin) => texts[origin] === text),
    );
  });
  edited.forEach((entry, index) => {
    if (origins[index] !== -1) return;
    const score = (origin: number) => likeness(original[origin], entry);
    pair(index, [...free].filter(score).sort((a, b) => score(b) - score(a))[0]);
  });
  return origins;
}

export function changesBetween(from: unknown, to: unknown, path: Path = []): Change[] {
  if (isSame(from, to)) return [];
  const both = [from, to];
  if (areAlike(both))
    return keysOf(both).flatMap((key) => changesBetween(both[0]![key], both[1]![key], [...path, key]));
  if (!areLists(both) || !both.flat().some(isObject)) return [{ path, from, to }];
  const [before = [], after = []] = both;
  const origins = originsOf(before, after);
  return [
    ...after.flatMap((entry, index) => changesBetween(before[origins[index]!], entry, [...path, index])),
    ...before.flatMap((entry, index) =>
      origins.includes(index) ? [] : [{ path, from: entry, to: undefined }],
    ),
  ];
}

/**
 * Where both changed one value, `merged` keeps mine, and the clash is listed with mine as `from` and theirs as
 * `to`.
 */
export function merge<Value>(base: Value, mine: Value, theirs: Value) {
  const clashes: Change[] = [];

  function join(base: unknown, mine: unknown, theirs: unknown, path: Path): unknown {
    if (isSame(mine, base)) return theirs;
    if (isSame(theirs, base) || isSame(theirs, mine)) return mine;
    const all = [base, mine, theirs];
    if (areAlike(all)) {
      const joined = (key: string) => join(all[0]![key], all[1]![key], all[2]![key], [...path, key]);
      return Object.fromEntries(keysOf(all).map((key) => [key, joined(key)]));
    }
    if (areLists(all)) {
      const list = joinLists(all[0] ?? [], all[1] ?? [], all[2] ?? [], path);
      return list.length || all.every(Boolean) ? list : undefined;
    }
    clashes.push({ path, from: mine, to: theirs });
    return mine;
  }

  /** An entry that one removed and the other edited is kept: it is easier to remove again than to type again. */
  function joinLists(base: unknown[], mine: unknown[], theirs: unknown[], path: Path) {
    const [myOrigins, theirOrigins] = [originsOf(base, mine), originsOf(base, theirs)];
    const list: unknown[] = [];
    mine.forEach((entry, index) => {
      const origin = myOrigins[index]!;
      const twin = origin < 0 ? -1 : theirOrigins.indexOf(origin);
      if (twin >= 0) list.push(join(base[origin], entry, theirs[twin], [...path, list.length]));
      else if (!isSame(entry, base[origin])) list.push(entry);
    });
    theirs.forEach((entry, index) => {
      const origin = theirOrigins[index]!;
      const isJoined = origin >= 0 ? myOrigins.includes(origin) : mine.some((each) => isSame(each, entry));
      if (!isJoined && !isSame(entry, base[origin])) list.push(entry);
    });
    return list;
  }

  return { merged: join(base, mine, theirs, []) as Value, clashes };
}
