import { useGuestEmail } from '@houselights/features/guest';
import { GuestNotice } from '@houselights/ui/accounts';
import type { ReactNode } from 'react';

export default function GuestNoticeView(): ReactNode {
  const guest = useGuestEmail();
  return guest && <GuestNotice {...guest} />;
}
