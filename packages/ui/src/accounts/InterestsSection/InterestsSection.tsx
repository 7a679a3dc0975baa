import { categoryName } from '@houselights/contracts/catalogue';
import { t, voice } from '@houselights/contracts/i18n';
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
  const names = new Intl.ListFormat(voice().locale, { style: 'narrow' }).format(
    chosen.map(categoryName),
  );
  return (
    <AccountSection title={t('Interests')} lead={t('They shape what we recommend.')}>
      <SettingRow title={t('What you love')} detail={names || t('Nothing chosen yet.')}>
        <Button variant="secondary" size="small" href="/user-interests">
          {t('Change interests')}
        </Button>
      </SettingRow>
    </AccountSection>
  );
}
