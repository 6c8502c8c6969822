import btree from 'sorted-btree';
import diff from 'sorted-btree/extended/diffAgainst.js';

/** A B+ tree whose clones share their nodes. The package is CommonJS, hence the `.default`. */
export const SortedMap = btree.default;
export type SortedMap<Key, Value> = InstanceType<typeof SortedMap<Key, Value>>;

/** The keys at which two maps differ. Nodes that they share are passed over, so a small change is found quickly. */
export function differingKeys<Key, Value>(a: SortedMap<Key, Value>, b: SortedMap<Key, Value>): Key[] {
  const keys: Key[] = [];
  const note = (key: Key) => void keys.push(key);
  diff.default(a, b, note, note, note);
  return keys;
}
