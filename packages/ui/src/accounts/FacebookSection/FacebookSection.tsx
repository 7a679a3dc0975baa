import { t } from '@houselights/contracts/i18n';
import type { ReactNode } from 'react';
import type { Submits } from '../../forms/Form/Form';
import { Outcome } from '../../forms/Form/Outcome';
import { Button } from '../../primitives';
import { AccountSection } from '../AccountSection/AccountSection';
import { SettingRow } from '../AccountSection/SettingRow';

export interface FacebookSectionProps extends Submits<boolean> {
  /** Whether a Facebook profile opens this account. The button submits the opposite. */
  connected: boolean;
}

/** Connecting and disconnecting Facebook, on `/user/user-info` of a site that has a Facebook app. */
export function FacebookSection({
  connected,
  submission,
  onSubmit,
}: FacebookSectionProps): ReactNode {
  return (
    <AccountSection title={t('Facebook')} lead={t('Log in without typing a password.')}>
      <SettingRow
        title={connected ? t('Connected') : t('Not connected')}
        detail={t('Nothing is ever posted for you.')}
      >
        <Button
          variant="secondary"
          size="small"
          busy={submission.status === 'busy'}
          onClick={() => onSubmit(!connected)}
        >
          {connected ? t('Disconnect Facebook') : t('Connect Facebook')}
        </Button>
      </SettingRow>
      <Outcome of={submission} />
    </AccountSection>
  );
}
