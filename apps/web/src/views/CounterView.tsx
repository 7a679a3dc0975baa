import { useTicketPicker, type Wares } from '@houselights/features/checkout';
import { useGuestEmail } from '@houselights/features/guest';
import { GuestNotice } from '@houselights/ui/accounts';
import { TicketPicker, type TicketPickerProps } from '@houselights/ui/checkout';
import type { ReactNode } from 'react';
import { useCounter } from '../shell/useCounter';

/** Loaded after its page, so that the forms' libraries are no part of that. */
export default function CounterView({
  wares,
  item,
}: { wares: Wares } & Pick<TicketPickerProps, 'item'>): ReactNode {
  const guest = useGuestEmail();
  return (
    <TicketPicker
      {...useTicketPicker(useCounter(), wares)}
      item={item}
      receipt={guest && <GuestNotice {...guest} />}
    />
  );
}
