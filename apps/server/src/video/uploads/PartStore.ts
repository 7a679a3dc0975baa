import { DataStore, ERRORS, Upload } from '@tus/server';
import { and, eq, lt, sql, type SQL } from 'drizzle-orm';
import type { Readable } from 'node:stream';
import { REMOVE_FILES } from '../media';
import type { Platform } from '../../platform/platform';
import type { MediaStorage } from '../../platform/storage';
import { uploadFolder, uploads } from './tables';

/** The most that an upload holds in memory, and so the most that a crash makes it send again. */
const PART_BYTES = 8 * 1024 * 1024;
const KEPT_MS = 7 * 24 * 3600 * 1000;

/** Keeps uploads as parts in the media store, so that any process can take the next request. */
export class PartStore extends DataStore {
  override extensions = ['creation', 'creation-with-upload', 'termination'];

  constructor(
    private readonly platform: Pick<Platform, 'db' | 'jobs' | 'now'>,
    private readonly storage: MediaStorage,
  ) {
    super();
  }

  override async create(upload: Upload): Promise<Upload> {
    const { id, size = 0, metadata } = upload;
    const ownerId = String(metadata?.ownerId);
    await this.platform.db
      .insert(uploads)
      .values({ id, ownerId, sizeBytes: size, touchedAt: this.platform.now() });
    return upload;
  }

  override async getUpload(id: string): Promise<Upload> {
    const [row] = await this.platform.db
      .select({ size: uploads.sizeBytes, offset: uploads.receivedBytes })
      .from(uploads)
      .where(eq(uploads.id, id));
    if (!row) throw tusError(ERRORS.FILE_NOT_FOUND);
    return new Upload({ id, ...row });
  }

  override async write(body: Readable, id: string, from: number): Promise<number> {
    let offset = from;
    let held: Buffer[] = [];
    let heldBytes = 0;
    for await (const chunk of body as AsyncIterable<Buffer>) {
      held.push(chunk);
      heldBytes += chunk.length;
      if (heldBytes < PART_BYTES) continue;
      offset = await this.append(id, offset, Buffer.concat(held));
      [held, heldBytes] = [[], 0];
    }
    return heldBytes > 0 ? this.append(id, offset, Buffer.concat(held)) : offset;
  }

  override async remove(id: string): Promise<void> {
    await this.discard(eq(uploads.id, id));
  }

  override deleteExpired(): Promise<number> {
    return this.discard(lt(uploads.touchedAt, new Date(this.platform.now().getTime() - KEPT_MS)));
  }

  /** Of two requests that write at one offset, one is recorded and the other refused. */
  private async append(id: string, offset: number, part: Buffer): Promise<number> {
    const key = `${uploadFolder(id)}/${offset}-${crypto.randomUUID()}`;
    const receivedBytes = offset + part.length;
    await this.storage.put(key, part);
    const moved = await this.platform.db
      .update(uploads)
      .set({
        receivedBytes,
        parts: sql`array_append(${uploads.parts}, ${key}::text)`,
        touchedAt: this.platform.now(),
      })
      .where(and(eq(uploads.id, id), eq(uploads.receivedBytes, offset)))
      .returning({ id: uploads.id });
    if (moved.length > 0) return receivedBytes;
    await this.storage.remove(key);
    throw tusError(ERRORS.INVALID_OFFSET);
  }

  private discard(which: SQL): Promise<number> {
    return this.platform.db.transaction(async (tx) => {
      const gone = await tx.delete(uploads).where(which).returning({ id: uploads.id });
      const folders = gone.map(({ id }) => uploadFolder(id));
      if (gone.length > 0) await this.platform.jobs.enqueue(tx, REMOVE_FILES, { folders });
      return gone.length;
    });
  }
}

/** The tus server answers with the status and body that an error carries. */
function tusError(answer: { status_code: number; body: string }): Error {
  return Object.assign(new Error(answer.body), answer);
}
