import { useNotifications } from '@houselights/features/notifications';
import { NotificationsScreen } from '@houselights/ui/notifications';
import type { ReactNode } from 'react';

export default function NotificationsPage(): ReactNode {
  return <NotificationsScreen {...useNotifications()} />;
}
