import { useRedeem } from '@houselights/features/redeem';
import { RedeemScreen } from '@houselights/ui/checkout';
import { useSite } from '@houselights/ui/theme';
import type { ReactNode } from 'react';

export default function RedeemPage(): ReactNode {
  return <RedeemScreen {...useRedeem()} demoCode={useSite().payments.demoCode} />;
}
