import { useNotificationSettings } from '@houselights/features/notifications';
import { AccountScreen } from '@houselights/ui/accounts';
import { NotificationSettings } from '@houselights/ui/notifications';
import type { ReactNode } from 'react';

export default function NotificationChoicesPage(): ReactNode {
  return (
    <AccountScreen tab="notifications">
      <NotificationSettings {...useNotificationSettings()} />
    </AccountScreen>
  );
}
