import { ANYONE, rows, type AccessTable } from './rule';

export const notificationsAccess: AccessTable = {
  ...rows(ANYONE, 'GET /api/unsubscribe/{token}  POST /api/unsubscribe/{token}'),
};
