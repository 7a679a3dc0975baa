import { createTestItem } from '../items';
import {
  ADMINS,
  ARTISTS,
  rows,
  SIGNED_IN,
  type AccessTable,
  type Cast,
  type Prepared,
} from './rule';

const artistsVideo = async ({ site, artist }: Cast): Promise<Prepared> => ({
  path: { id: await createTestItem(site, { ownerId: artist.id }), slot: 'artwork' },
});

async function artistsPicture({ site, artist }: Cast): Promise<Prepared> {
  const image = { id: crypto.randomUUID(), widths: [90], width: 90, height: 60, color: '#008080' };
  const id = await createTestItem(site, { ownerId: artist.id, gallery: [{ image, caption: '' }] });
  return { path: { id, imageId: image.id } };
}

export const backstageAccess: AccessTable = {
  ...rows(
    SIGNED_IN,
    'GET /api/application  POST /api/application  POST /api/reports  GET /api/studio/earnings',
  ),
  ...rows(ARTISTS, 'GET /api/studio/items  POST /api/studio/items'),
  ...rows(
    ARTISTS,
    `GET /api/studio/items/{id}  PUT /api/studio/items/{id}  DELETE /api/studio/items/{id}
     POST /api/studio/items/{id}/standing  PUT /api/studio/items/{id}/pictures/{slot}
     POST /api/studio/items/{id}/gallery  DELETE /api/studio/items/{id}/gallery/{imageId}
     PUT /api/studio/items/{id}/preview  PUT /api/studio/items/{id}/stock`,
    artistsVideo,
  ),
  ...rows(ARTISTS, 'PUT /api/studio/items/{id}/gallery/{imageId}', artistsPicture),
  ...rows(
    ADMINS,
    `GET /api/admin/overview  GET /api/admin/books  GET /api/admin/audit
     GET /api/admin/items  POST /api/admin/items
     PUT /api/admin/channels/{id}/videos/{videoId}  DELETE /api/admin/channels/{id}/videos/{videoId}
     GET /api/admin/shelves  POST /api/admin/shelves  PUT /api/admin/shelves/{id}
     DELETE /api/admin/shelves/{id}  POST /api/admin/shelves/{id}/move
     GET /api/admin/pages  DELETE /api/pages/{slug}
     GET /api/admin/applications  POST /api/admin/applications/{id}/approve
     POST /api/admin/applications/{id}/decline
     GET /api/admin/reports  POST /api/admin/reports/{id}/take-down  POST /api/admin/reports/{id}/dismiss
     GET /api/admin/users  PUT /api/admin/users/{id}/suspension  DELETE /api/admin/users/{id}/suspension
     GET /api/admin/orders  POST /api/admin/orders/{id}/refund  POST /api/admin/orders/{id}/ship
     POST /api/admin/orders/{id}/refund-part
     GET /api/admin/held-shows  POST /api/admin/held-shows/{id}  POST /api/admin/items/{id}/refunds
     GET /api/admin/payouts  POST /api/admin/payouts/{id}
     GET /api/admin/revenue  POST /api/admin/revenue
     GET /api/admin/charities  PUT /api/admin/charities/{id}
     GET /api/admin/codes  POST /api/admin/codes  DELETE /api/admin/codes/{code}
     GET /api/admin/jobs  POST /api/admin/jobs/{id}/retry
     GET /api/admin/languages  PUT /api/admin/languages  GET /api/admin/languages/{language}/messages
     PUT /api/admin/languages/{language}/messages/{key}
     GET /api/admin/plans  PUT /api/admin/plans/{period}
     PUT /api/admin/settings/hosting  PUT /api/admin/settings/consent
     PUT /api/admin/settings/navigation  PUT /api/admin/settings/checklist
     GET /api/admin/checklist  GET /api/admin/checks
     GET /api/admin/waiting-shows  POST /api/admin/waiting-shows/{id}
     GET /api/admin/settings  PUT /api/admin/settings/branding  PUT /api/admin/settings/links
     PUT /api/admin/settings/plans  PUT /api/admin/settings/minimums  PUT /api/admin/settings/price
     PUT /api/admin/settings/logo  DELETE /api/admin/settings/logo`,
  ),
};
