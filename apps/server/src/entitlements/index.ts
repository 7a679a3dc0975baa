export {
  findVisibleItem,
  grantEntitlement,
  hasHolders,
  holdersOf,
  manages,
  maySee,
  mayWatch,
  ownedBy,
  owns,
  revokeEntitlement,
  visibleTo,
  watchableBy,
} from './service';
