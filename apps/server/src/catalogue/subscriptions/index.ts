export { subscriptionsModule } from './routes';
export {
  isSubscribed,
  planStatus,
  setSubscription,
  subscribed,
  subscriptionFields,
} from './service';
export { subscriptions, type SubscriptionRow } from './tables';
export {
  changeSubscription,
  endOfNextTerm,
  grantPlan,
  lockSubscription,
  NOT_RENEWING,
  shiftByTerm,
} from './terms';
