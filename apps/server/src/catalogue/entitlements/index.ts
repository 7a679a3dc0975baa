export {
  addsNothing,
  audienceOf,
  findVisibleItem,
  grantByTicket,
  grantEntitlement,
  hasForGood,
  hasHolders,
  holdersOf,
  isHeld,
  manages,
  mayTakeStage,
  mayWatch,
  moderatedBy,
  ownedBy,
  owns,
  revokeByTicket,
  revokeEntitlement,
  shareTickets,
  visibleTo,
  watchableBy,
} from './service';
export { beginReplayWindows, beginWindow, holdingsOf, waysInUse, windowOf } from './windows';
export { accessOf, moveGrants, removeAccess } from './listing';
