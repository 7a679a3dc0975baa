import { useSignOut } from '@houselights/features/session';
import { AccountPanel, type AccountPanelProps } from '@houselights/ui/panels';
import type { ReactNode } from 'react';

export default function AccountHost(props: Pick<AccountPanelProps, 'open' | 'onClose'>): ReactNode {
  return <AccountPanel {...props} subscription={null} wallet={null} onLogOut={useSignOut()} />;
}
