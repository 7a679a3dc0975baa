import { createGoods, pay } from '../shop';
import { giveTokens } from '../money';
import { ADMINS, ANYONE, rows, type AccessTable, type Cast } from './rule';

async function refundedSale({
  site,
  user,
  admin,
}: Cast): Promise<{ path: Record<string, string> }> {
  await giveTokens(site, user, 100);
  const order = await pay(site, user, await createGoods(site));
  const id = order.json<{ data: { _id: string } }>().data._id;
  await site.call('POST', `/api/admin/orders/${id}/refund`, { as: admin });
  return { path: { id, number: 'INV-000001' } };
}

export const taxAccess: AccessTable = {
  ...rows(ANYONE, 'GET /api/tax'),
  ...rows(
    ['user', 'admin'],
    'GET /api/orders/{id}/invoice.pdf  GET /api/orders/{id}/credit-notes.pdf',
    refundedSale,
  ),
  ...rows(ADMINS, 'GET /api/admin/invoices/{number}', refundedSale),
  ...rows(ADMINS, 'GET /api/admin/invoices  GET /api/admin/accounting.csv'),
  ...rows(ADMINS, 'GET /api/admin/tax  PUT /api/admin/tax/seller  PUT /api/admin/tax/prices'),
  ...rows(
    ADMINS,
    'PUT /api/admin/tax/rates/{country}  DELETE /api/admin/tax/rates/{country}',
    () => ({ path: { country: 'IS' } }),
  ),
};
