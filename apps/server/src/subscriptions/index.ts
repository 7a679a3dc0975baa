export { subscriptionsModule } from './routes';
export { isSubscribed, setSubscription, subscribed, subscriptionFields } from './service';
