import * as accounts from './mails/accounts';
import * as approvals from './mails/approvals';
import * as artists from './mails/artists';
import * as following from './mails/following';
import * as mailings from './mails/mailings';
import * as invitations from './mails/invitations';
import * as newsletter from './mails/newsletter';
import * as orders from './mails/orders';
import * as payouts from './mails/payouts';
import * as plans from './mails/plans';
import * as shows from './mails/shows';
import * as support from './mails/support';
import * as tickets from './mails/tickets';

/** Every mail that the site sends, each a function of plain values. The server and Storybook both call them. */
export const mails = {
  ...accounts,
  ...approvals,
  ...artists,
  ...following,
  ...mailings,
  ...invitations,
  ...newsletter,
  ...orders,
  ...payouts,
  ...plans,
  ...shows,
  ...support,
  ...tickets,
};

export { forGuest } from './mails/forGuest';
export { renderMail, type Letter, type Mail, type RenderedMail } from './mails/layout';
export type { ItemFate, OrderPage, RefundReason, Sum } from './mails/orders';
export type { ShowValues } from './mails/shows';
