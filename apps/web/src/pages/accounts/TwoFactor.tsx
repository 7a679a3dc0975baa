import { useSecondFactor } from '@houselights/features/account';
import { AccountScreen, TwoFactorSection } from '@houselights/ui/accounts';
import type { ReactNode } from 'react';

export default function TwoFactorPage(): ReactNode {
  return (
    <AccountScreen tab="2fa">
      <TwoFactorSection {...useSecondFactor()} />
    </AccountScreen>
  );
}
