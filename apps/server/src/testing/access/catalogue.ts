import { COLLECTIONS, type ItemKind } from '@houselights/contracts/catalogue';
import { insertComment } from '../../audience/comments';
import { createTestItem } from '../items';
import {
  ADMINS,
  ANYONE,
  ARTISTS,
  rows,
  SIGNED_IN,
  type AccessTable,
  type Cast,
  type Prepared,
} from './rule';

/** Only the artist who owns a draft, and an admin, can find it. */
const draft =
  (kind: ItemKind) =>
  async ({ site, artist }: Cast): Promise<Prepared> => ({
    path: { id: await createTestItem(site, { kind, status: 'draft', ownerId: artist.id }) },
  });

async function usersComment({ site, user, artist }: Cast): Promise<Prepared> {
  const itemId = await createTestItem(site, { kind: 'post', starId: artist.linkedArtistId });
  const comment = { itemId, authorId: user.id, message: 'Bravo', createdAt: site.platform.now() };
  const commentId = await site.platform.db.transaction((tx) => insertComment(tx, comment));
  return { path: { id: itemId, commentId }, body: { message: 'Encore' } };
}

const collections = Object.entries(COLLECTIONS).map(([kind, name]) => ({
  ...rows(ANYONE, `GET /api/${name}`),
  ...rows(ARTISTS, `GET /api/${name}/{id}`, draft(kind as ItemKind)),
}));

export const catalogueAccess: AccessTable = {
  ...(Object.assign({}, ...collections) as AccessTable),
  ...rows(
    ANYONE,
    `GET /healthz  GET /healthz/live  GET /api/site  GET /api/openapi.json  GET /robots.txt  GET /sitemap.xml
     GET /manifest.webmanifest  GET /icon.svg  GET /icon-192.png  GET /icon-512.png  GET /api/words
     GET /api/join/moved-star
     GET /api/home  GET /api/featured  GET /api/live/active  GET /api/search  GET /api/search/recent
     GET /api/pages/{slug}  POST /api/updates  POST /api/updates/confirm  POST /api/updates/unsubscribe`,
  ),
  ...rows(SIGNED_IN, 'GET /api/viewer  GET /api/my-faves/{tab}  POST /api/content/views'),
  ...rows(
    ARTISTS,
    'GET /api/items/{id}/related  PUT /api/favorites/{id}  DELETE /api/favorites/{id}',
    draft('video'),
  ),
  ...rows(SIGNED_IN, 'GET /api/channels/{id}/kept', draft('channel')),
  ...rows(ARTISTS, 'PUT /api/watched/{id}', async (cast) => ({
    ...(await draft('video')(cast)),
    body: { positionS: 1 },
  })),
  ...rows(ARTISTS, 'PUT /api/reminders/{id}  DELETE /api/reminders/{id}', draft('program')),
  ...rows(SIGNED_IN, 'GET /comment/{id}  POST /comment/{id}', usersComment),
  ...rows(SIGNED_IN, 'GET /comment/{id}/replies/{commentId}', usersComment),
  ...rows(['user'], 'PUT /comment/edit/{commentId}', usersComment),
  ...rows(['user', 'artist', 'admin'], 'DELETE /comment/delete/{commentId}', usersComment),
  ...rows(ADMINS, 'PUT /api/pages/{slug}  GET /api/updates'),
};
