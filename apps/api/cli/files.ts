import { createWriteStream, rmSync, statSync } from 'node:fs';
import { open, rename } from 'node:fs/promises';
import { pipeline } from 'node:stream/promises';
import { StartupError } from '#libs/database/startup-error.js';
import { progress } from './task.js';

const FILE_CALLS = ['open', 'write', 'fsync', 'rename'];

/** The bytes of a file, or of standard input for "-". */
export async function* readBytes(path: string, label: string): AsyncGenerator<Uint8Array> {
  if (path === '-') return yield* process.stdin as AsyncIterable<Uint8Array, void>;
  const show = progress(label);
  try {
    const file = await open(path);
    const { size } = await file.stat();
    const stream = file.createReadStream();
    for await (const chunk of stream) {
      show(stream.bytesRead, size);
      yield chunk;
    }
  } catch (error) {
    throw new StartupError(`Cannot read ${path} (${(error as NodeJS.ErrnoException).code}).`);
  }
}

/** A file gets its name only once it is whole and on disk, and only its owner can read it. */
export async function writeFile(path: string, text: AsyncIterable<string | Buffer>, { force = false }) {
  if (path === '-') return pipeline(text, process.stdout, { end: false });
  const existing = statSync(path, { throwIfNoEntry: false });
  // Renaming over a device or a pipe would replace it.
  if (existing && !existing.isFile())
    throw new StartupError(`${path} is not a file. Give "-" to write to standard output.`);
  if (existing && !force) throw new StartupError(`${path} exists. Give --force to replace it.`);
  const draft = `${path}.${process.pid}.partial`;
  process.on('exit', () => rmSync(draft, { force: true }));
  try {
    await pipeline(text, createWriteStream(draft, { flags: 'wx', mode: 0o600, flush: true }));
    await rename(draft, path);
  } catch (error) {
    const { code, syscall = '' } = error as NodeJS.ErrnoException;
    throw FILE_CALLS.includes(syscall) ? new StartupError(`Cannot write ${path} (${code}).`) : error;
  }
}
