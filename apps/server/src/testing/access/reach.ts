import { setOrigins } from '../../video/embeds';
import { createTestItem } from '../items';
import { createShow } from '../shop';
import {
  ADMINS,
  ANYONE,
  rows,
  SIGNED_IN,
  type AccessTable,
  type Cast,
  type Prepared,
} from './rule';

async function embedded({ site }: Cast): Promise<Prepared & { path: { id: string } }> {
  await site.platform.db.transaction((tx) => setOrigins(tx, ['https://band.example']));
  return { path: { id: await createTestItem(site) } };
}

const OWNERS = ['user', 'admin'] as const;
const LETTER = { subject: 'Doors', message: 'We start at eight.' };
const COMMENTS = '/api/studio/videos/{id}/comments';
const MAILINGS = '/api/studio/shows/{id}/mailings';

export const reachAccess: AccessTable = {
  ...rows(ANYONE, 'GET /api/oembed', async (cast) => ({
    query: { url: `${cast.site.site.url}/video/${(await embedded(cast)).path.id}` },
  })),
  ...rows(SIGNED_IN, 'GET /api/embeds'),
  ...rows(ADMINS, 'PUT /api/admin/embeds'),
  ...rows(ANYONE, 'GET /api/embeds/{id}  POST /api/embeds/{id}/playback', embedded),
  ...rows(ANYONE, 'POST /api/embeds/{id}/time', async (cast) => ({
    ...(await embedded(cast)),
    body: { playedS: 1 },
  })),
  ...rows(SIGNED_IN, 'POST /api/embeds/{id}/passes', async (cast) => ({
    ...(await embedded(cast)),
    body: { key: crypto.randomUUID() },
  })),
  ...rows([...OWNERS, 'editor'], `GET ${COMMENTS}  PUT ${COMMENTS}`, async ({ site, user }) => ({
    path: { id: await createTestItem(site, { ownerId: user.id }) },
    body: { open: false },
  })),
  ...rows(
    OWNERS,
    `GET ${MAILINGS}  POST ${MAILINGS}  POST ${MAILINGS}/test`,
    async ({ site, user }) => ({
      path: { id: (await createShow(site, null, user.id)).itemId },
      body: LETTER,
    }),
  ),
  ...rows(
    ['admin', 'editor'],
    'GET /api/admin/mailings  POST /api/admin/mailings  POST /api/admin/mailings/test',
  ),
};
