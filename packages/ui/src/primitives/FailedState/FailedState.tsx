import { t } from '@houselights/contracts/i18n';
import { RotateCw, Unplug } from 'lucide-react';
import type { ReactNode } from 'react';
import { Button } from '../Button/Button';
import { EmptyState } from '../EmptyState/EmptyState';

export interface FailedStateProps {
  /** What did not work. */
  title?: string;
  /** The cause, where it is known. */
  message?: string;
  /** Called by "Try again". Without it there is no button. */
  onRetry?: () => void;
  /** Makes the title a heading of this rank. */
  level?: 1 | 2 | 3;
}

/** Use it in place of something that failed to load. For a failed action, use a Notice or a toast. */
export function FailedState({
  title = t('This didn’t load'),
  message = t('Check your connection and try again.'),
  onRetry,
  level,
}: FailedStateProps): ReactNode {
  return (
    <div role="alert">
      <EmptyState
        tone="danger"
        icon={<Unplug />}
        title={title}
        message={message}
        level={level}
        action={
          onRetry && (
            <Button variant="secondary" icon={<RotateCw />} onClick={() => onRetry()}>
              {t('Try again')}
            </Button>
          )
        }
      />
    </div>
  );
}
