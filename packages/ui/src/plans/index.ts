export { PlanCard, type PlanCardProps } from './PlanCard/PlanCard';
export { SubscriptionCard, type SubscriptionCardProps } from './SubscriptionCard/SubscriptionCard';
