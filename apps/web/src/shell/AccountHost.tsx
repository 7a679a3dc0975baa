import { hasTokens } from '@houselights/contracts/currency';
import { usePrices } from '@houselights/features/prices';
import { useUser, useSignOut } from '@houselights/features/session';
import { useSidePanelRefresh } from '@houselights/features/sidePanel';
import { AccountPanel, type AccountPanelProps } from '@houselights/ui/panels';
import { SubscriptionCard } from '@houselights/ui/plans';
import { WalletSection } from '@houselights/ui/wallet';
import type { ReactNode } from 'react';
import { SiteCountry } from './SiteCountry';
import { SiteLanguage } from './SiteLanguage';

export default function AccountHost(props: Pick<AccountPanelProps, 'open' | 'onClose'>): ReactNode {
  const user = useUser();
  const prices = usePrices();
  const signOut = useSignOut();
  useSidePanelRefresh(props.open);
  if (!user) return null;
  const balances = { tokenUnits: user.balanceTokenUnits, wei: user.balanceWei };
  return (
    <AccountPanel
      {...props}
      subscription={<SubscriptionCard user={user} />}
      wallet={
        hasTokens() && (
          <WalletSection
            balances={balances}
            prices={prices}
            externalWallets={user.externalWalletProviders}
          />
        )
      }
      country={
        <>
          <SiteCountry />
          <SiteLanguage />
        </>
      }
      // For everyone: a host whose plan has lapsed still has earnings there.
      studioHref="/studio"
      adminHref={user.role === 'admin' || user.staff ? '/admin' : undefined}
      guestEmail={user.guest?.email}
      onLogOut={signOut}
    />
  );
}
