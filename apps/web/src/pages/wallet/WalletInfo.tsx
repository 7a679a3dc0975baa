import { usePrices } from '@houselights/features/prices';
import { useUser } from '@houselights/features/session';
import { useWallet } from '@houselights/features/wallet';
import { AccountScreen } from '@houselights/ui/accounts';
import { WalletInfo } from '@houselights/ui/wallet';
import type { ReactNode } from 'react';

export default function WalletInfoPage(): ReactNode {
  const user = useUser();
  const wallet = useWallet();
  const prices = usePrices();
  return (
    <AccountScreen tab="wallet-info">
      {user && (
        <WalletInfo
          {...wallet}
          user={user}
          prices={prices}
          balances={{ tokenUnits: user.balanceTokenUnits, wei: user.balanceWei }}
        />
      )}
    </AccountScreen>
  );
}
