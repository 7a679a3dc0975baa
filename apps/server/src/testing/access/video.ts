import { grantEntitlement } from '../../catalogue/entitlements';
import { createTestItem } from '../items';
import {
  ANYONE,
  ARTISTS,
  rows,
  SIGNED_IN,
  type AccessTable,
  type Cast,
  type Prepared,
} from './rule';

const TUS = { 'tus-resumable': '1.0.0' };
const CAPTIONS = {
  headers: { 'content-type': 'text/plain' },
  body: '1\n00:00:01,000 --> 00:00:02,000\nHello\n',
};

/** The artist sells it, and the user has bought it. */
const bought =
  (kind: 'video' | 'program') =>
  async ({ site, artist, user }: Cast): Promise<Prepared> => {
    const id = await createTestItem(site, {
      kind,
      access: 'paid',
      priceCents: 499,
      ownerId: artist.id,
    });
    await site.platform.db.transaction((tx) =>
      grantEntitlement(tx, user.id, id, site.platform.now()),
    );
    return { path: { id, language: 'en' } };
  };

async function captioned(cast: Cast): Promise<Prepared> {
  const { path } = await bought('video')(cast);
  await cast.site.call('PUT', `/api/videos/${path?.id}/captions/en`, {
    as: cast.artist,
    ...CAPTIONS,
  });
  return { path, ...CAPTIONS };
}

async function artistsUpload({ site, artist }: Cast): Promise<Prepared> {
  const begun = await site.call('POST', '/api/uploads', {
    as: artist,
    headers: { ...TUS, 'upload-length': '9' },
  });
  return {
    path: { id: String(begun.headers.location).split('/').at(-1) ?? '' },
    headers: { ...TUS, 'upload-offset': '0', 'content-type': 'application/offset+octet-stream' },
  };
}

const WATCHERS = ['user', 'artist', 'admin'] as const;

export const videoAccess: AccessTable = {
  ...rows(
    ANYONE,
    'GET /media/brand/{file}  GET /media/images/{id}/{file}  GET /api/videos/{id}/preview  GET /api/programs/{id}/preview',
  ),
  // Only a signature opens these, whoever asks.
  ...rows(
    [],
    'GET /media/assets/{id}/{expires}/{signature}/{folder}/{file}  GET /media/play/{holder}/{id}/{signature}/{file}',
    () => ({}),
  ),
  ...rows(SIGNED_IN, 'DELETE /api/playback'),
  ...rows(WATCHERS, 'GET /api/videos/{id}/playback  GET /api/videos/{id}/cue', bought('video')),
  ...rows(WATCHERS, 'GET /api/programs/{id}/playback', bought('program')),
  ...rows(WATCHERS, 'GET /api/videos/{id}/captions/{language}', captioned),
  ...rows(
    ARTISTS,
    'PUT /api/videos/{id}/captions/{language}  DELETE /api/videos/{id}/captions/{language}',
    captioned,
  ),
  ...rows(ARTISTS, 'POST /api/uploads  POST /api/videos'),
  ...rows(ARTISTS, 'GET /api/videos/{id}/processing', bought('video')),
  ...rows(
    ['artist'],
    'HEAD /api/uploads/{id}  PATCH /api/uploads/{id}  DELETE /api/uploads/{id}',
    artistsUpload,
  ),
};
