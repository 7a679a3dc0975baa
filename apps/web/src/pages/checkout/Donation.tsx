import { useDonation } from '@houselights/features/checkout';
import { DonationScreen } from '@houselights/ui/checkout';
import type { ReactNode } from 'react';
import { useCounter } from '../../shell/useCounter';

export default function DonationPage(): ReactNode {
  return <DonationScreen {...useDonation(useCounter())} />;
}
