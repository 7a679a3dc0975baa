import { LRUCache } from 'lru-cache';
import type { MediaStorage } from './MediaStorage';

/** How long a file that another process has removed may still be served. */
const KEPT_MS = 30_000;
/** One file may take this much of the room, at most. */
const LARGEST_SHARE = 1 / 8;

/** A file's bytes, which count against the memory until they are given back. */
export interface Loan {
  bytes: Buffer;
  giveBack(): void;
}

export interface PopularFiles extends MediaStorage {
  /** Null when the file is missing, too large or finds no room: `open` then has the answer. */
  borrow(key: string): Promise<Loan | null>;
}

/**
 * Keeps the files that were asked for last in memory, and reads each once for all who ask at once.
 * Half of `maxBytes` is for that, and half for files that slow viewers hold after it has dropped them.
 */
export function withPopularFiles(storage: MediaStorage, maxBytes: number): PopularFiles {
  const room = Math.floor(maxBytes / 2);
  const kept = new LRUCache<string, Buffer>({
    maxSize: Math.max(1, room),
    sizeCalculation: (bytes, key) => bytes.length + key.length,
    ttl: KEPT_MS,
    ttlAutopurge: true,
  });
  const reading = new Map<string, Promise<Buffer | null>>();
  const borrowers = new Map<Buffer, number>();
  /** Of the files that are being read or sent. */
  let busyBytes = 0;

  function lend(bytes: Buffer): Loan | null {
    const before = borrowers.get(bytes) ?? 0;
    if (before === 0 && busyBytes + bytes.length > room) return null;
    if (before === 0) busyBytes += bytes.length;
    borrowers.set(bytes, before + 1);
    return {
      bytes,
      giveBack() {
        const left = (borrowers.get(bytes) ?? 1) - 1;
        if (left > 0) borrowers.set(bytes, left);
        else if (borrowers.delete(bytes)) busyBytes -= bytes.length;
      },
    };
  }

  async function read(key: string): Promise<Buffer | null> {
    const { size = 0, body } = (await storage.open(key)) ?? {};
    if (!body || size > room * LARGEST_SHARE || busyBytes + size > room) {
      body?.destroy();
      return null;
    }
    busyBytes += size;
    try {
      return Buffer.concat((await body.toArray()) as Buffer[]);
    } finally {
      busyBytes -= size;
    }
  }

  function readOnce(key: string): Promise<Buffer | null> {
    const underWay = reading.get(key);
    if (underWay) return underWay;
    const begun: Promise<Buffer | null> = read(key)
      .then((bytes) => {
        if (bytes && reading.get(key) === begun) kept.set(key, bytes);
        return bytes;
      })
      .finally(() => reading.get(key) === begun && reading.delete(key));
    reading.set(key, begun);
    return begun;
  }

  function forget(key: string): void {
    kept.delete(key);
    reading.delete(key);
  }

  return {
    ...storage,
    async borrow(key) {
      const bytes = room > 0 && (kept.get(key) ?? (await readOnce(key)));
      return bytes ? lend(bytes) : null;
    },
    put: (key, body) => storage.put(key, body).finally(() => forget(key)),
    remove: (prefix) =>
      storage.remove(prefix).finally(() => {
        for (const key of [...kept.keys(), ...reading.keys()])
          if (`${key}/`.startsWith(`${prefix}/`)) forget(key);
      }),
  };
}
