import { createGoods } from '../shop';
import { ADMINS, ANYONE, rows, SIGNED_IN, type AccessTable, type Cast } from './rule';

const OWNERS = ['user', 'admin'] as const;
const TIER = { name: 'Supporter', priceCents: 2500 };

const ownItem = async ({ site, user }: Cast): Promise<string> =>
  (await createGoods(site, { ownerId: user.id })).itemId;

const newCode = (): { code: string; percent: number } => ({
  code: crypto.randomUUID(),
  percent: 10,
});

type Made = { data: { _id: string } };

export const offersAccess: AccessTable = {
  ...rows(ANYONE, 'GET /api/postage'),
  ...rows(ANYONE, 'GET /api/items/{id}/offers  GET /api/offers/{id}', async (cast) => ({
    path: { id: await ownItem(cast) },
  })),
  ...rows(SIGNED_IN, 'GET /api/studio/priced'),
  ...rows(
    OWNERS,
    'GET /api/studio/items/{id}/offers  POST /api/items/{id}/offers',
    async (cast) => ({
      path: { id: await ownItem(cast) },
      body: TIER,
    }),
  ),
  ...rows(OWNERS, 'PUT /api/offers/{id}  DELETE /api/offers/{id}', async (cast) => {
    const url = `/api/items/${await ownItem(cast)}/offers`;
    const made = await cast.site.call('POST', url, { as: cast.user, body: TIER });
    return { path: { id: made.json<Made>().data._id }, body: TIER };
  }),
  ...rows(ADMINS, 'GET /api/admin/discounts  GET /api/admin/offers  GET /api/admin/postage'),
  ...rows(ADMINS, 'POST /api/admin/discounts', () => ({ body: newCode() })),
  ...rows(
    ADMINS,
    'PUT /api/admin/discounts/{id}  DELETE /api/admin/discounts/{id}',
    async ({ site, admin }) => {
      const made = await site.call('POST', '/api/admin/discounts', { as: admin, body: newCode() });
      return { path: { id: made.json<Made>().data._id }, body: { percent: 20 } };
    },
  ),
  ...rows(ADMINS, 'PUT /api/admin/postage/{country}  DELETE /api/admin/postage/{country}', () => ({
    path: { country: 'NZ' },
    body: { cents: 900 },
  })),
};
