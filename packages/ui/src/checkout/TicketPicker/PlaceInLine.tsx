import { t } from '@houselights/contracts/i18n';
import type { ReactNode } from 'react';
import { Button, Notice } from '../../primitives';

export interface LineProps {
  /** From 1. */
  place: number;
  /** Calls the payment off. */
  onLeave: () => void;
}

export function PlaceInLine({ place, onLeave }: LineProps): ReactNode {
  return (
    <Notice
      title={t('You are number {place, number} in line', { place })}
      action={
        <Button size="small" variant="secondary" onClick={() => onLeave()}>
          {t('Leave the line')}
        </Button>
      }
    >
      {t('Buyers are served in the order they came. Keep this page open.')}
    </Notice>
  );
}
