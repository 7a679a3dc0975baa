import { grantEntitlement } from '../../catalogue/entitlements';
import { createTestItem } from '../items';
import { showBody } from '../live';
import {
  ANYONE,
  ARTISTS,
  rows,
  SIGNED_IN,
  type AccessTable,
  type Cast,
  type Prepared,
} from './rule';

/** The artist hosts it, and the user has a ticket. */
const show =
  (body?: object) =>
  async ({ site, artist, user }: Cast): Promise<Prepared> => {
    const id = await createTestItem(site, {
      kind: 'program',
      access: 'paid',
      priceCoins: 5,
      ownerId: artist.id,
    });
    await site.platform.db.transaction((tx) =>
      grantEntitlement(tx, user.id, id, site.platform.now()),
    );
    return { path: { id }, body };
  };

const AUDIENCE = ['user', 'artist', 'admin'] as const;

export const liveAccess: AccessTable = {
  ...rows(ANYONE, 'GET /api/programs/{id}/calendar.ics', show()),
  // Of these, only those with a plan get further.
  ...rows(SIGNED_IN, 'POST /event/create'),
  ...rows(
    ARTISTS,
    `POST /event/{id}/stop  GET /api/events/{id}  POST /api/events/{id}/cancel  PUT /api/events/{id}/artwork
     GET /api/events/{id}/health  GET /api/events/{id}/ingest  POST /api/events/{id}/ingest/reset  GET /api/rooms/{id}/members`,
    show(),
  ),
  ...rows(ARTISTS, 'PUT /api/events/{id}', show(showBody())),
  ...rows(ARTISTS, 'PUT /api/events/{id}/rehearsal', show({ rehearsing: true })),
  ...rows(ARTISTS, 'POST /api/rooms/{id}/moderation', show({ action: 'slowMode', seconds: 5 })),
  ...rows(AUDIENCE, 'GET /api/rooms/{id}', show()),
  ...rows(
    AUDIENCE,
    'POST /api/rooms/{id}/messages  POST /api/rooms/{id}/tips',
    show({ id: 'a', text: 'Bravo', coins: 1 }),
  ),
  ...rows(AUDIENCE, 'POST /api/rooms/{id}/tips/card', show({ id: 'b', cents: 500 })),
  // These go by a stream key or a signed address, which the front rows' test tries.
  ...rows(
    ANYONE,
    `POST /api/events/{id}/whip/{by}  DELETE /api/events/{id}/whip/{broadcastId}/{signature}
     POST /media/play/{holder}/{id}/{signature}/whep  DELETE /media/play/{holder}/{id}/{signature}/whep/{seatId}`,
  ),
  // Whose show it is gets checked after the upgrade, which the ingest and chat tests make.
  ...rows(SIGNED_IN, 'GET /api/events/{id}/broadcast  GET /api/rooms/{id}/socket'),
};
