import { phrase } from '@houselights/contracts/i18n';
import { eq, lt } from 'drizzle-orm';
import { outageOf, type JobRun, type Platform, type Queue, type Tx } from '../../platform/platform';
import { cutPreview, discardAsset, findAsset, REMOVE_FILES } from './assets';
import { BadFootage } from './ffmpeg';
import { storedFailure } from './remarks';
import { assets, type Asset } from './tables';
import { transcode, type Workshop } from './transcoder';
import { FIRST_RENDITION, joinLine, OTHER_RENDITIONS, queueInTurn } from './turns';

const HEARTBEAT_MS = 2000;
const ABANDONED_AFTER_MS = 90_000;
const RESCUE: Queue<object> = { name: 'media-rescue', retries: 0, retryDelayS: 0, timeLimitS: 60 };
const SERVER_FAULT = phrase('The server could not convert the video. Its log has the cause.');

export function startWorker(
  platform: Platform,
  workshop: Omit<Workshop, 'ffmpeg'> & { ffmpeg: Workshop['ffmpeg'] | null },
): void {
  const { db, jobs, events, log } = platform;

  async function adoptPreview(tx: Tx, originalId: string, previewId: string): Promise<void> {
    const [original] = await tx
      .select()
      .from(assets)
      .where(eq(assets.id, originalId))
      .for('no key update');
    if (!original) return;
    await tx.update(assets).set({ previewId }).where(eq(assets.id, originalId));
    await events.emit(tx, 'assetChanged', { asset: { ...original, previewId } });
    if (original.previewId) await discardAsset(tx, jobs, original.previewId);
  }

  async function record(tx: Tx, before: Asset, changes: Partial<Asset>): Promise<void> {
    const [present] = await tx
      .select()
      .from(assets)
      .where(eq(assets.id, before.id))
      .for('no key update');
    if (!present) return jobs.enqueue(tx, REMOVE_FILES, { folders: [`assets/${before.id}`] });
    // A second worker, given the job when this one seemed dead, has got there first.
    if (present.status !== before.status) return;
    const asset = { ...present, ...changes };
    await tx.update(assets).set(changes).where(eq(assets.id, asset.id));
    await events.emit(tx, 'assetChanged', { asset });
    if (before.status !== 'waiting') return;
    if (asset.status === 'failed') {
      return jobs.enqueue(tx, REMOVE_FILES, {
        folders: [`assets/${asset.id}`, ...(asset.cut ? [] : [asset.source.folder])],
      });
    }
    if (asset.status === 'playable') await joinLine(tx, jobs, asset.id);
    await (asset.cutFromId
      ? adoptPreview(tx, asset.cutFromId, asset.id)
      : cutPreview(tx, jobs, asset));
  }

  async function work(
    assetId: string,
    status: Asset['status'],
    { signal, lastAttempt }: JobRun,
  ): Promise<void> {
    const { ffmpeg } = workshop;
    const asset = await findAsset(db, assetId);
    if (asset?.status !== status) return;
    let { progress } = asset;
    let writing: Promise<unknown> = Promise.resolve();
    const beat = (heartbeatAt: Date | null): Promise<unknown> =>
      (writing = writing
        .then(() => db.update(assets).set({ heartbeatAt, progress }).where(eq(assets.id, assetId)))
        .catch((err: unknown) => log.warn({ err }, 'Could not record transcoding progress')));
    await beat(platform.now());
    // Left with a heartbeat that goes stale, it is taken up again once there is an ffmpeg.
    if (!ffmpeg) return;
    const timer = setInterval(() => void beat(platform.now()), HEARTBEAT_MS);
    const onChanges = async (changes: Partial<Asset>): Promise<void> => {
      progress = changes.progress ?? progress;
      // The next stage may start at once, and the heartbeat is then its own.
      if (changes.status !== status) {
        clearInterval(timer);
        await writing;
        changes.heartbeatAt = null;
      }
      await db.transaction((tx) => record(tx, asset, changes));
    };
    try {
      await transcode({ ...workshop, ffmpeg }, asset, {
        signal,
        onChanges,
        onProgress: (share) => (progress = share),
      });
    } catch (err) {
      const fileAtFault = err instanceof BadFootage;
      // An outage never fails the video: its heartbeat goes stale, and it is taken up again.
      if (signal.aborted || outageOf(err) || (!fileAtFault && !lastAttempt)) throw err;
      if (!fileAtFault) log.error({ err, assetId }, 'Transcoding failed');
      await onChanges({
        status: status === 'waiting' ? 'failed' : 'complete',
        ...storedFailure(fileAtFault ? err.reason : SERVER_FAULT),
      });
    } finally {
      clearInterval(timer);
      await writing;
    }
  }

  async function rescueAbandoned(tx: Tx): Promise<void> {
    const stale = lt(assets.heartbeatAt, new Date(platform.now().getTime() - ABANDONED_AFTER_MS));
    const abandoned = await tx.update(assets).set({ heartbeatAt: null }).where(stale).returning();
    for (const asset of abandoned) await queueInTurn(tx, jobs, asset);
  }

  jobs.handle(FIRST_RENDITION, ({ assetId }, run) => work(assetId, 'waiting', run));
  jobs.handle(OTHER_RENDITIONS, ({ assetId }, run) => work(assetId, 'playable', run));
  jobs.handle(RESCUE, () => db.transaction(rescueAbandoned), '* * * * *');
  jobs.handle(REMOVE_FILES, async ({ folders }) => {
    for (const folder of folders) await workshop.storage.remove(folder);
  });
}
