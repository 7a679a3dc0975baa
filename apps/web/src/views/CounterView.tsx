import { useTicketPicker, type Counter, type Wares } from '@houselights/features/checkout';
import { TicketPicker, type TicketPickerProps } from '@houselights/ui/checkout';
import type { ReactNode } from 'react';
import GuestNoticeView from './GuestNoticeView';

interface CounterViewProps extends Pick<TicketPickerProps, 'item'> {
  counter: Counter;
  wares: Wares;
}

/** Loaded after its page, so that the forms' libraries are no part of that. */
export default function CounterView({ counter, wares, item }: CounterViewProps): ReactNode {
  return (
    <TicketPicker
      {...useTicketPicker(counter, wares)}
      item={item}
      staysPut={wares.staysPut}
      receipt={<GuestNoticeView />}
    />
  );
}
