import { ADMINS, ANYONE, rows, type AccessTable } from './rule';

export const taxAccess: AccessTable = {
  ...rows(ANYONE, 'GET /api/tax'),
  ...rows(ADMINS, 'GET /api/admin/tax  PUT /api/admin/tax/seller  PUT /api/admin/tax/prices'),
  ...rows(
    ADMINS,
    'PUT /api/admin/tax/rates/{country}  DELETE /api/admin/tax/rates/{country}',
    () => ({ path: { country: 'IS' } }),
  ),
};
