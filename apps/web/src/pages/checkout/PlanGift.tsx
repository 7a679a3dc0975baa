import { usePlanGift } from '@houselights/features/checkout';
import { useSite } from '@houselights/ui/theme';
import { PlanGiftScreen } from '@houselights/ui/tickets';
import type { ReactNode } from 'react';
import { useCounter } from '../../shell/useCounter';

export default function PlanGiftPage(): ReactNode {
  return <PlanGiftScreen {...usePlanGift(useCounter(), useSite())} />;
}
