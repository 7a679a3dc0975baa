import { createGoods, pay } from '../shop';
import { ANYONE, rows, SIGNED_IN, type AccessTable } from './rule';

export const moneyAccess: AccessTable = {
  ...rows(ANYONE, 'GET /api/donations/recipients  POST /api/purchases/estimate'),
  ...rows(
    SIGNED_IN,
    `GET /api/purchases  POST /api/purchases/quote  POST /api/purchases
     GET /api/subscription  POST /api/subscription/quote  POST /api/subscription
     POST /api/donations/quote  POST /api/donations  POST /api/buytoken/quote  POST /api/buytoken
     POST /api/attempts/settle  POST /api/redeem  GET /api/transactions  GET /api/transactions/export`,
  ),
  ...rows(ANYONE, 'GET /api/items/{id}/line', () => ({
    path: { id: crypto.randomUUID() },
    query: { key: 'a' },
  })),
  ...rows(SIGNED_IN, 'GET /api/items/{id}/holds', async ({ site }) => ({
    path: { id: (await createGoods(site)).itemId },
  })),
  ...rows(
    ['user'],
    'GET /api/orders/{id}  POST /api/orders/{id}/cancel  GET /api/dev/sandbox/{id}  POST /api/dev/sandbox/{id}',
    async ({ site, user }) => {
      const order = await pay(site, user, { ...(await createGoods(site)), method: 'card' });
      return {
        path: { id: order.json<{ data: { _id: string } }>().data._id },
        body: { answer: 'pay' },
      };
    },
  ),
};
