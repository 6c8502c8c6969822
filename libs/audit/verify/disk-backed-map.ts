import { randomUUID } from 'node:crypto';
import { appendFileSync, closeSync, openSync, readSync, unlinkSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';

const LENGTH_BYTES = 4;

/** A map of plain values that keeps only the recent ones in memory, and the others in a temporary file. */
export class DiskBackedMap<Value> {
  private readonly recent = new Map<string, Value>();
  private readonly offsets = new Map<string, number>();
  private file?: number;
  private bytes = 0;

  constructor(
    private readonly blank: () => Value,
    private readonly maxRecent = 10_000,
  ) {}

  /** The value may be changed in place, until the next `tidy`. */
  get(key: string): Value {
    let value = this.recent.get(key);
    if (!value) this.recent.set(key, (value = this.load(key)));
    return value;
  }

  tidy() {
    if (this.recent.size <= this.maxRecent) return;
    const parts = [...this.recent].flatMap(([key, value]) => {
      const json = Buffer.from(JSON.stringify(value));
      const length = Buffer.allocUnsafe(LENGTH_BYTES);
      length.writeUInt32LE(json.length);
      this.offsets.set(key, this.bytes);
      this.bytes += LENGTH_BYTES + json.length;
      return [length, json];
    });
    appendFileSync((this.file ??= openNamelessFile()), Buffer.concat(parts));
    this.recent.clear();
  }

  close() {
    if (this.file !== undefined) closeSync(this.file);
  }

  private load(key: string): Value {
    const offset = this.offsets.get(key);
    if (offset === undefined) return this.blank();
    const length = this.read(offset, LENGTH_BYTES).readUInt32LE();
    return JSON.parse(this.read(offset + LENGTH_BYTES, length).toString()) as Value;
  }

  private read(offset: number, length: number) {
    const buffer = Buffer.allocUnsafe(length);
    readSync(this.file!, buffer, 0, length, offset);
    return buffer;
  }
}

/** With no name, it is gone when the process is, however that ends. */
function openNamelessFile() {
  const path = join(tmpdir(), `holdfast-${randomUUID()}`);
  const file = openSync(path, 'ax+', 0o600);
  unlinkSync(path);
  return file;
}
