export {
  findVisibleItem,
  grantEntitlement,
  manages,
  maySee,
  mayWatch,
  ownedBy,
  owns,
  revokeEntitlement,
} from './service';
