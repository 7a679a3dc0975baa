import { createGoods } from '../shop';
import { ANYONE, rows, type AccessTable } from './rule';

export const offersAccess: AccessTable = {
  ...rows(ANYONE, 'GET /api/postage'),
  ...rows(ANYONE, 'GET /api/items/{id}/offers  GET /api/offers/{id}', async ({ site }) => ({
    path: { id: (await createGoods(site)).itemId },
  })),
};
