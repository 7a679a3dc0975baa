import type { StaffRole } from '@houselights/contracts/staff';

const ORDERS = `GET /api/admin/orders  POST /api/admin/orders/{id}/refund  POST /api/admin/orders/{id}/ship
  POST /api/admin/orders/{id}/refund-part
  GET /api/orders/{id}/invoice.pdf  GET /api/orders/{id}/credit-notes.pdf`;

const IN_THE_AUDIENCE = `GET /api/programs/{id}  GET /api/programs/{id}/playback  GET /api/rooms/{id}
  PUT /api/reminders/{id}  DELETE /api/reminders/{id}
  POST /api/rooms/{id}/messages  POST /api/rooms/{id}/tips  POST /api/rooms/{id}/tips/card`;
const WATCHING = `${IN_THE_AUDIENCE}  GET /api/videos/{id}/playback  GET /api/videos/{id}/captions/{language}
  GET /api/videos/{id}/cue  GET /api/videos/{id}  GET /api/channels/{id}  GET /api/stars/{id}  GET /api/blogs/{id}
  GET /api/posts/{id}  GET /api/venues/{id}  GET /api/clothes/{id}  GET /api/items/{id}/related
  PUT /api/favorites/{id}  DELETE /api/favorites/{id}  PUT /api/watched/{id}`;
const MODERATING = 'GET /api/rooms/{id}/members  POST /api/rooms/{id}/moderation';

/** What each role adds to the rows of the other tables. A row may also name a role itself. */
export const ROLE_CALLS: Record<StaffRole, string> = {
  producer: `${IN_THE_AUDIENCE}  ${MODERATING}
    GET /api/events/{id}  PUT /api/events/{id}/rehearsal  POST /event/{id}/stop
    GET /api/events/{id}/ingest  POST /api/events/{id}/ingest/reset  GET /api/events/{id}/health`,
  moderator: `${WATCHING}  ${MODERATING}  DELETE /comment/delete/{commentId}
    GET /api/admin/reports  POST /api/admin/reports/{id}/take-down  POST /api/admin/reports/{id}/dismiss
    GET /api/admin/users  PUT /api/admin/users/{id}/suspension  DELETE /api/admin/users/{id}/suspension`,
  support: `${ORDERS}  GET /api/admin/users`,
  finance: `${ORDERS}
    GET /api/admin/overview  GET /api/admin/books  GET /api/admin/reconciliation
    GET /api/admin/held-shows  POST /api/admin/held-shows/{id}
    GET /api/admin/payouts  POST /api/admin/payouts/{id}
    GET /api/admin/invoices  GET /api/admin/invoices/{number}  GET /api/admin/accounting.csv
    GET /api/admin/tax  PUT /api/admin/tax/seller  PUT /api/admin/tax/prices
    PUT /api/admin/tax/rates/{country}  DELETE /api/admin/tax/rates/{country}
    GET /api/admin/discounts  POST /api/admin/discounts  GET /api/admin/offers
    PUT /api/admin/discounts/{id}  DELETE /api/admin/discounts/{id}
    GET /api/admin/postage  PUT /api/admin/postage/{country}  DELETE /api/admin/postage/{country}`,
  editor: `${WATCHING}
    GET /api/admin/items  POST /api/admin/items
    GET /api/studio/items/{id}  PUT /api/studio/items/{id}  DELETE /api/studio/items/{id}
    POST /api/studio/items/{id}/standing  PUT /api/studio/items/{id}/pictures/{slot}
    POST /api/studio/items/{id}/gallery  PUT /api/studio/items/{id}/gallery/{imageId}
    DELETE /api/studio/items/{id}/gallery/{imageId}
    PUT /api/studio/items/{id}/preview  PUT /api/studio/items/{id}/stock
    PUT /api/admin/channels/{id}/videos/{videoId}  DELETE /api/admin/channels/{id}/videos/{videoId}
    POST /api/uploads  POST /api/videos  GET /api/videos/{id}/processing
    PUT /api/videos/{id}/captions/{language}  DELETE /api/videos/{id}/captions/{language}
    GET /api/admin/shelves  POST /api/admin/shelves  PUT /api/admin/shelves/{id}
    DELETE /api/admin/shelves/{id}  POST /api/admin/shelves/{id}/move
    GET /api/admin/pages  PUT /api/pages/{slug}  DELETE /api/pages/{slug}`,
};
