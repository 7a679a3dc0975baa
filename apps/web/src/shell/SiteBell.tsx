import { useBell } from '@houselights/features/notifications';
import { NotificationBell } from '@houselights/ui/notifications';
import type { ReactNode } from 'react';

export default function SiteBell(): ReactNode {
  return <NotificationBell {...useBell()} />;
}
