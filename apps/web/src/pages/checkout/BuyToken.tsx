import { useTopUp } from '@houselights/features/checkout';
import { BuyTokenScreen } from '@houselights/ui/checkout';
import type { ReactNode } from 'react';
import { useCounter } from '../../shell/useCounter';

export default function BuyTokenPage(): ReactNode {
  return <BuyTokenScreen {...useTopUp(useCounter())} />;
}
