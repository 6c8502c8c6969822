import btree from 'sorted-btree';

/** A B+ tree whose clones share their nodes. The package is CommonJS, hence the `.default`. */
export const SortedMap = btree.default;
export type SortedMap<Key, Value> = InstanceType<typeof SortedMap<Key, Value>>;
