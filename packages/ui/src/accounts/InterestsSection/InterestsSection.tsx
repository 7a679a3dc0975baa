import { t } from '@houselights/contracts/i18n';
import type { ReactNode } from 'react';
import { Button } from '../../primitives';
import { AccountSection } from '../AccountSection/AccountSection';
import { SettingRow } from '../AccountSection/SettingRow';

export interface InterestsSectionProps {
  /** The categories that the user likes. */
  chosen: readonly string[];
}

/** The chosen interests, and the way to change them, on `/user/user-info`. */
export function InterestsSection({ chosen }: InterestsSectionProps): ReactNode {
  return (
    <AccountSection title={t('Interests')} lead={t('They shape what we recommend.')}>
      <SettingRow title={t('What you love')} detail={chosen.join(', ') || t('Nothing chosen yet.')}>
        <Button variant="secondary" size="small" href="/user-interests">
          {t('Change interests')}
        </Button>
      </SettingRow>
    </AccountSection>
  );
}
