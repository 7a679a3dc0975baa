import { createGoods } from '../shop';
import { createTestItem } from '../items';
import { ADMINS, rows, SIGNED_IN, type AccessTable, type Cast, type Prepared } from './rule';

const FINANCE = ['admin', 'finance'] as const;

const newInvitation = (): { email: string; title: string } => ({
  email: `${crypto.randomUUID()}@example.test`,
  title: 'The Invited',
});

async function invited({ site, admin }: Cast): Promise<Prepared> {
  const url = '/api/admin/artists/invitations';
  const made = await site.call('POST', url, { as: admin, body: newInvitation() });
  return { path: { id: made.json<{ data: { _id: string } }>().data._id } };
}

const ownLineUp = async ({ site, user, artist }: Cast): Promise<Prepared> => ({
  path: { id: (await createGoods(site, { ownerId: user.id })).itemId },
  body: { places: [{ starId: artist.linkedArtistId, parts: 1 }] },
});

export const artistsAccess: AccessTable = {
  ...rows(
    SIGNED_IN,
    `GET /api/studio/line-ups  GET /api/studio/stars  GET /api/studio/terms
    GET /api/studio/invitation  POST /api/studio/invitation`,
  ),
  ...rows(['user', 'editor', ...FINANCE], 'GET /api/studio/line-ups/{id}', ownLineUp),
  ...rows(['user', ...FINANCE], 'PUT /api/studio/line-ups/{id}', ownLineUp),
  ...rows(FINANCE, 'GET /api/admin/artists  GET /api/admin/pool'),
  ...rows(FINANCE, 'PUT /api/admin/pool', () => ({ body: { percent: 30 } })),
  ...rows(FINANCE, 'PUT /api/admin/artists/{id}/percent', async ({ site }) => ({
    path: { id: await createTestItem(site, { kind: 'star', urlId: crypto.randomUUID() }) },
    body: { percent: 5 },
  })),
  ...rows(ADMINS, 'POST /api/admin/artists/invitations', () => ({ body: newInvitation() })),
  ...rows(
    ADMINS,
    'POST /api/admin/artists/{id}/invitation  DELETE /api/admin/artists/{id}/invitation',
    invited,
  ),
};
