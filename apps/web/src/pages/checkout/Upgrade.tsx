import { usePlans } from '@houselights/features/subscription';
import { UpgradeScreen } from '@houselights/ui/checkout';
import { useSite } from '@houselights/ui/theme';
import type { ReactNode } from 'react';
import { useCounter } from '../../shell/useCounter';

export default function UpgradePage(): ReactNode {
  return <UpgradeScreen {...usePlans(useCounter(), useSite())} />;
}
