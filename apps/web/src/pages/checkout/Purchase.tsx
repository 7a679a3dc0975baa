import { purchaseKindAt, usePurchase } from '@houselights/features/checkout';
import { PurchaseScreen } from '@houselights/ui/checkout';
import type { ReactNode } from 'react';
import { useParams } from 'react-router-dom';
import { useCounter } from '../../shell/useCounter';

export default function PurchasePage(): ReactNode {
  const counter = useCounter();
  const kind = purchaseKindAt(counter.address);
  const { id = '' } = useParams();
  return <PurchaseScreen key={id} {...usePurchase(counter, kind, id)} />;
}
