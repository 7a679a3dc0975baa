import { useToasts } from '@houselights/features/toasts';
import { Toasts } from '@houselights/ui/modals';
import type { ReactNode } from 'react';

export default function ToastHost(): ReactNode {
  return <Toasts {...useToasts()} />;
}
