import { accountsAccess } from './accounts';
import { catalogueAccess } from './catalogue';
import type { AccessTable } from './rule';
import { videoAccess } from './video';

/** Who may make each call. It is written apart from the routes, so that a change to either is noticed. */
export const ACCESS: AccessTable = {
  ...accountsAccess,
  ...catalogueAccess,
  ...videoAccess,
};

export { ACTORS } from './rule';
