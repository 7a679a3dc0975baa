import { useTicketPicker, type Counter, type Wares } from '@houselights/features/checkout';
import { TicketPicker, type TicketPickerProps } from '@houselights/ui/checkout';
import { useEffect, type ReactNode } from 'react';
import GuestNoticeView from './GuestNoticeView';

interface CounterViewProps extends Pick<TicketPickerProps, 'item'> {
  counter: Counter;
  wares: Wares;
  /** Hears whether a code that was typed has opened a presale. */
  onPresale?: (isOpen: boolean) => void;
}

/** Loaded after its page, so that the forms' libraries are no part of that. */
export default function CounterView({
  counter,
  wares,
  item,
  onPresale,
}: CounterViewProps): ReactNode {
  const picker = useTicketPicker(counter, wares);
  const inPresale = Boolean(picker.codes.presale);
  useEffect(() => {
    onPresale?.(inPresale);
    return () => onPresale?.(false);
  }, [onPresale, inPresale]);
  return (
    <TicketPicker {...picker} item={item} staysPut={wares.staysPut} receipt={<GuestNoticeView />} />
  );
}
