export { useNotificationSettings } from './choices';
export { useBell, useNotifications } from './list';
export { useUnsubscribe } from './unsubscribe';
