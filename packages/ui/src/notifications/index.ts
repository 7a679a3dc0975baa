export { NotificationBell, type NotificationBellProps } from './NotificationBell/NotificationBell';
export {
  NotificationSettings,
  type NotificationSettingsProps,
} from './NotificationSettings/NotificationSettings';
export {
  NotificationsScreen,
  type NotificationsScreenProps,
} from './NotificationsScreen/NotificationsScreen';
export {
  UnsubscribeScreen,
  type UnsubscribeScreenProps,
} from './UnsubscribeScreen/UnsubscribeScreen';
