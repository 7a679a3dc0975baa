import { t } from '@houselights/contracts/i18n';
import { LRUCache } from 'lru-cache';
import { createHmac } from 'node:crypto';
import { object, string } from 'yup';
import { idField, refuse, route, type Route } from '../../platform/http';
import type { Platform } from '../../platform/platform';
import { sameSignature } from '../../platform/secrets';
import { headersOf, sendHeld, sendPopular, type PopularFiles } from '../../platform/storage';
import { storedName } from './playlists';
import { assetKey } from './transcoder';

type Signer = Pick<Platform, 'config' | 'key' | 'now'>;

const WINDOW_S = 3600;
const PAUSES_S = 6 * 3600;

/** How long an address for footage of this length must work: at half speed, with long pauses. */
export const watchingTimeS = (durationS: number): number => durationS * 2 + PAUSES_S;

export function sign({ key }: Pick<Platform, 'key'>, ...parts: (string | number)[]): string {
  return createHmac('sha256', key('media addresses'))
    .update(parts.join('/'))
    .digest('base64url')
    .slice(0, 27);
}

/** The address under which an asset's files open. Every viewer gets the same one for an hour. */
export function signedFolder(platform: Signer, assetId: string, durationS: number): string {
  const expires =
    Math.ceil(platform.now().getTime() / 1000 / WINDOW_S) * WINDOW_S +
    Math.ceil(watchingTimeS(durationS));
  return `${platform.config.mediaUrl}/media/assets/${assetId}/${expires}/${sign(platform, assetId, expires)}`;
}

/** An asset's file from memory, as those of a live show are. Undefined leaves it to the store. */
export type HeldFiles = (id: string, folder: string, file: string) => Promise<Buffer | undefined>;

export function assetFileRoute(platform: Signer, storage: PopularFiles, held: HeldFiles): Route {
  const signatures = new LRUCache<string, string>({ max: 10_000 });

  /** Gives how long the file may be kept. */
  function admit({
    id,
    expires,
    signature,
  }: Record<'id' | 'expires' | 'signature', string>): string {
    const folder = `${id}/${expires}`;
    const known = signatures.get(folder);
    if (!sameSignature(signature, known ?? sign(platform, id, expires)))
      throw refuse.forbidden(t('This address is not signed.'));
    if (!known) signatures.set(folder, signature);
    const leftS = Number(expires) - Math.ceil(platform.now().getTime() / 1000);
    if (leftS <= 0) throw refuse.forbidden(t('This address has expired.'));
    return `public, max-age=${leftS}, immutable`;
  }

  return route({
    method: 'GET',
    url: '/media/assets/:id/:expires/:signature/:folder/:file',
    access: 'public',
    summary: 'A segment or a seek thumbnail, by its signed address',
    answer: ['*/*'],
    note: 'A segment, an MP4 or a picture, or the range of it that was asked for.',
    polled: true,
    params: object({
      id: idField(),
      expires: string()
        .matches(/^\d{1,12}$/)
        .required(),
      signature: string().required(),
      folder: string()
        .matches(/^[\w-]+$/)
        .required(),
      file: string()
        .matches(/^[\w-]+\.(m4s|mp4|vtt|webp)$/)
        .required(),
    }),
    async quickly({ params, request }) {
      const cacheControl = admit(params);
      const name = storedName(params.file);
      const body = request.headers.range ? undefined : await held(params.id, params.folder, name);
      return body && { headers: headersOf(name, cacheControl), body, isShared: true };
    },
    async handler({ params, reply }) {
      const { id, folder, file } = params;
      const cacheControl = admit(params);
      const key = assetKey(id, `${folder}/${storedName(file)}`);
      const bytes = await held(id, folder, storedName(file));
      return bytes
        ? sendHeld(bytes, key, reply, cacheControl)
        : sendPopular(storage, key, reply, cacheControl);
    },
  });
}
