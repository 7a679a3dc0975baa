import { t } from '@houselights/contracts/i18n';
import type { ReactNode } from 'react';
import { Notice } from '../primitives';

/** Stands in a form that is about to make a paid show free. */
export function MadeFreeNotice(): ReactNode {
  return (
    <Notice tone="warning" title={t('Saving makes this show free')}>
      {t(
        'Unless it is over, every ticket that has been sold is refunded in full, and its holder is told.',
      )}
    </Notice>
  );
}
