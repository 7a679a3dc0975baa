import { ADMINS, rows, SIGNED_IN, type AccessTable } from './rule';

export const payoutsAccess: AccessTable = {
  ...rows(
    SIGNED_IN,
    `GET /api/studio/payouts  POST /api/studio/payouts/onboarding  POST /api/studio/payouts/dashboard
     GET /api/studio/transfers  GET /api/studio/statement  GET /api/studio/statement.csv
     POST /api/dev/sandbox-account`,
  ),
  ...rows(
    [...ADMINS, 'finance'],
    `GET /api/admin/connect  GET /api/admin/transfers  POST /api/admin/payouts/{id}/transfer
     PUT /api/admin/payouts/{id}/pause  DELETE /api/admin/payouts/{id}/pause`,
  ),
};
