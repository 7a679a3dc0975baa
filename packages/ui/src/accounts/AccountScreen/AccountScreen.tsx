import { hasTokens } from '@houselights/contracts/currency';
import { t } from '@houselights/contracts/i18n';
import type { ReactNode } from 'react';
import { Page, Stack, Tabs } from '../../primitives';

export type AccountTab = 'user-info' | 'billing-info' | 'wallet-info' | '2fa' | 'notifications';

const tabs = () =>
  (
    [
      ['user-info', t('Profile')],
      ['billing-info', t('Billing')],
      ['wallet-info', t('Wallet')],
      ['2fa', t('Two-factor')],
      ['notifications', t('Notifications')],
    ] as const
  )
    .filter(([id]) => id !== 'wallet-info' || hasTokens())
    .map(([id, label]) => ({ id, label, href: `/user/${id}` }));

export interface AccountScreenProps {
  /** The last part of the address. */
  tab: AccountTab;
  /** The tab's sections. */
  children: ReactNode;
}

/** The frame of `/user/…`: the title and the tabs, around that tab's sections. */
export function AccountScreen({ tab, children }: AccountScreenProps): ReactNode {
  return (
    <Page width="medium" title={t('My Account')}>
      <Tabs label={t('My Account')} tabs={tabs()} value={tab}>
        <Stack gap={10} style={{ paddingTop: 8 }}>
          {children}
        </Stack>
      </Tabs>
    </Page>
  );
}
