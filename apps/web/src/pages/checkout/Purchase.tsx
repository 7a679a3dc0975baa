import type { PurchasableKind } from '@houselights/contracts/paths';
import { usePurchase } from '@houselights/features/checkout';
import { PurchaseScreen } from '@houselights/ui/checkout';
import type { ReactNode } from 'react';
import { useParams } from 'react-router-dom';
import { useCounter } from '../../shell/useCounter';

export default function PurchasePage(): ReactNode {
  const counter = useCounter();
  // Each purchase route begins with its kind: `/video/…`, `/clothes-purchase/…`.
  const kind = counter.address.toLowerCase().split(/[/-]/)[1] as PurchasableKind;
  const { id = '' } = useParams();
  return <PurchaseScreen key={id} {...usePurchase(counter, kind, id)} />;
}
