export { cancelled, dueAt, GRACE_HOURS, graceAfter, NOT_RENEWING, runsUntil } from './dates';
export { subscriptionsModule } from './routes';
export {
  isSubscribed,
  planStatus,
  setSubscription,
  subscribed,
  subscriptionFields,
} from './service';
export { subscriptions, type SubscriptionRow } from './tables';
export { changeSubscription, grantPlan, lockSubscription, shiftByTerm } from './terms';
