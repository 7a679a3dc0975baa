import { ANYONE, rows, SIGNED_IN, type AccessTable } from './rule';

export const notificationsAccess: AccessTable = {
  ...rows(
    ANYONE,
    `GET /api/unsubscribe/{token}  POST /api/unsubscribe/{token}
     GET /api/push/key  GET /api/push/worker.js`,
  ),
  ...rows(
    SIGNED_IN,
    `GET /api/notifications  GET /api/notifications/feed  GET /api/notifications/unread
     POST /api/notifications/read  GET /api/notifications/choices  PATCH /api/notifications/choices
     PUT /api/push/device  DELETE /api/push/device`,
  ),
};
