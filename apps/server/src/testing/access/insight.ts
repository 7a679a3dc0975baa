import { createTestItem } from '../items';
import { ARTISTS, rows, SIGNED_IN, type AccessTable, type Cast, type Prepared } from './rule';

const artistsVideo = async ({ site, artist }: Cast): Promise<Prepared> => ({
  path: { id: await createTestItem(site, { ownerId: artist.id }) },
});

export const insightAccess: AccessTable = {
  ...rows([...ARTISTS, 'finance'], 'GET /api/studio/figures/{id}', artistsVideo),
  ...rows(ARTISTS, 'GET /api/studio/figures/{id}/attendees.csv', artistsVideo),
  ...rows(SIGNED_IN, 'POST /api/watched/{id}/time', async (cast) => ({
    ...(await artistsVideo(cast)),
    body: { playedS: 1 },
  })),
};
