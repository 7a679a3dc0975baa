export {
  cancelled,
  dueAt,
  giftOf,
  GRACE_HOURS,
  graceAfter,
  keptPrice,
  NOT_RENEWING,
  priceOf,
  runsUntil,
} from './dates';
export { subscriptionsModule } from './routes';
export {
  countMembers,
  isSubscribed,
  planStatus,
  setSubscription,
  subscribed,
  subscriptionFields,
} from './service';
export { readPlans } from './plans';
export { plans, subscriptions, type SubscriptionRow } from './tables';
export { changeSubscription, grantPlan, lockSubscription, shiftByTerm } from './terms';
