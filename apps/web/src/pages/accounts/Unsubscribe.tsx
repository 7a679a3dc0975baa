import { useUnsubscribe } from '@houselights/features/notifications';
import { UnsubscribeScreen } from '@houselights/ui/notifications';
import type { ReactNode } from 'react';
import { useParams } from 'react-router-dom';

export default function UnsubscribePage(): ReactNode {
  return <UnsubscribeScreen {...useUnsubscribe(useParams().token ?? '')} />;
}
