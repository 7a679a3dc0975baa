import { createHash } from 'node:crypto';
import { createReadStream } from 'node:fs';
import { Readable, type Writable } from 'node:stream';
import { text } from 'node:stream/consumers';
import { finished, pipeline } from 'node:stream/promises';
import tar from 'tar-stream';
import { StartupError } from '../../platform/platform';
import { ENTRY } from './format';

export interface ArchiveWriter {
  add(name: string, size: number, body: AsyncIterable<Buffer> | Buffer[]): Promise<void>;
  addText(name: string, content: string): Promise<void>;
}

export interface Entry {
  name: string;
  /** Read it to its end before asking for the next entry. */
  body: Readable;
}

export const damaged = (): StartupError =>
  new StartupError('The backup is damaged or cut off, or the file is not a Houselights backup.');

/** Writes whatever `fill` adds, and then the checksum. */
export async function writeArchive(
  output: Writable,
  fill: (archive: ArchiveWriter) => Promise<void>,
): Promise<void> {
  const pack = tar.pack();
  const hash = createHash('sha256');
  const written = pipeline(pack, output);
  // A failure of the output is heard below, by whichever step is waiting.
  written.catch(() => undefined);
  async function add(
    name: string,
    size: number,
    body: AsyncIterable<Buffer> | Buffer[],
  ): Promise<void> {
    hash.update(name);
    async function* hashed(): AsyncGenerator<Buffer> {
      for await (const chunk of body) {
        hash.update(chunk);
        yield chunk;
      }
    }
    await pipeline(hashed, pack.entry({ name, size, mode: 0o600 }));
  }
  const addText = (name: string, content: string): Promise<void> =>
    add(name, Buffer.byteLength(content), [Buffer.from(content)]);
  try {
    await fill({ add, addText });
    await addText(ENTRY.checksum, hash.copy().digest('hex'));
    pack.finalize();
  } catch (error) {
    const cause = output.errored ?? error;
    pack.destroy();
    throw cause;
  }
  await written;
}

/** Gives the entries in order, and throws after the last unless the checksum holds. */
export async function* readArchive(file: string): AsyncGenerator<Entry> {
  const extract = tar.extract();
  const hash = createHash('sha256');
  const input = createReadStream(file);
  pipeline(input, extract).catch(() => undefined);
  async function* hashed(entry: AsyncIterable<Buffer>): AsyncGenerator<Buffer> {
    for await (const chunk of entry) {
      hash.update(chunk);
      yield chunk;
    }
  }
  try {
    for await (const entry of extract) {
      const { name } = entry.header;
      if (name === ENTRY.checksum) {
        if ((await text(entry)) === hash.digest('hex')) return;
        break;
      }
      hash.update(name);
      yield {
        name,
        body: Readable.from(hashed(entry as AsyncIterable<Buffer>), { objectMode: false }),
      };
    }
  } catch (error) {
    if ('syscall' in (error as Error))
      throw new StartupError(`The backup cannot be read: ${(error as Error).message}`);
  } finally {
    input.destroy();
  }
  throw damaged();
}

/** Reads a backup through without keeping anything, and throws if it is not whole. */
export async function verifyArchive(file: string): Promise<void> {
  for await (const { body } of readArchive(file)) {
    await finished(body.resume()).catch(() => {
      throw damaged();
    });
  }
}
