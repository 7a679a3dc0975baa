export {
  findVisibleItem,
  grantEntitlement,
  manages,
  maySee,
  mayWatch,
  ownedBy,
  owns,
  revokeEntitlement,
  visibleTo,
  watchableBy,
} from './service';
