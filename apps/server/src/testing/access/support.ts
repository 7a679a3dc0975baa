import { createGoods, pay } from '../shop';
import { ADMINS, rows, type AccessTable } from './rule';

const SUPPORT = ['admin', 'support'] as const;

export const supportAccess: AccessTable = {
  ...rows(['admin', 'producer'], 'GET /api/admin/stages'),
  ...rows(
    SUPPORT,
    `GET /api/admin/grantable  POST /api/admin/users/{id}/access  POST /api/admin/users/{id}/erase
     POST /api/admin/orders/{id}/receipt  POST /api/admin/users/{id}/mails/{mailId}/resend`,
  ),
  ...rows(
    SUPPORT,
    `GET /api/admin/users/{id}  POST /api/admin/users/{id}/link  PUT /api/admin/users/{id}/email
     POST /api/admin/users/{id}/export  DELETE /api/admin/users/{id}/access/{accessId}
     DELETE /api/admin/users/{id}/sessions`,
    ({ user }) => ({ path: { id: user.id }, body: { email: 'new@example.test' } }),
  ),
  ...rows(SUPPORT, 'POST /api/admin/orders/{id}/check', async ({ site, user }) => {
    const order = await pay(site, user, { ...(await createGoods(site)), method: 'card' });
    return { path: { id: order.json<{ data: { _id: string } }>().data._id } };
  }),
  ...rows(
    ADMINS,
    'PUT /api/admin/users/{id}/roles/{role}  DELETE /api/admin/users/{id}/roles/{role}',
    ({ user }) => ({ path: { id: user.id, role: 'editor' } }),
  ),
};
