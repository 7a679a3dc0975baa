import { STAFF_ROLES } from '@houselights/contracts/staff';
import { accountsAccess } from './accounts';
import { artistsAccess } from './artists';
import { backstageAccess } from './backstage';
import { catalogueAccess } from './catalogue';
import { insightAccess } from './insight';
import { liveAccess } from './live';
import { walletAccess } from './wallet';
import { moneyAccess } from './money';
import { notificationsAccess } from './notifications';
import { offersAccess } from './offers';
import { reachAccess } from './reach';
import { payoutsAccess } from './payouts';
import { ROLE_CALLS } from './roles';
import { rows, type AccessTable } from './rule';
import { supportAccess } from './support';
import { taxAccess } from './tax';
import { ticketsAccess } from './tickets';
import { videoAccess } from './video';

/** Who may make each call. It is written apart from the routes, so that a change to either is noticed. */
export const ACCESS: AccessTable = {
  ...accountsAccess,
  ...artistsAccess,
  ...backstageAccess,
  ...catalogueAccess,
  ...videoAccess,
  ...moneyAccess,
  ...notificationsAccess,
  ...offersAccess,
  ...reachAccess,
  ...supportAccess,
  ...payoutsAccess,
  ...taxAccess,
  ...ticketsAccess,
  ...walletAccess,
  ...liveAccess,
  ...insightAccess,
};

for (const role of STAFF_ROLES) {
  for (const call of Object.keys(rows([], ROLE_CALLS[role]))) {
    const rule = ACCESS[call];
    ACCESS[call] = { ...rule, may: [...(rule?.may ?? []), role] };
  }
}

export { ACTORS } from './rule';
