export {
  audienceOf,
  findVisibleItem,
  grantEntitlement,
  hasHolders,
  holdersOf,
  manages,
  mayWatch,
  ownedBy,
  owns,
  revokeEntitlement,
  visibleTo,
  watchableBy,
} from './service';
