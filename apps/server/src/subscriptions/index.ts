export { subscriptionsModule } from './routes';
export { isSubscribed, setSubscription, subscriptionFields } from './service';
