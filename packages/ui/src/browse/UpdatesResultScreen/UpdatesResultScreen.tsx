import type { Submission } from '@houselights/contracts/api';
import { t } from '@houselights/contracts/i18n';
import { MailCheck, MailX } from 'lucide-react';
import type { ReactNode } from 'react';
import { Button, EmptyState, FailedState, Page, Spinner, Stack } from '../../primitives';

const outcomes = () => ({
  confirm: {
    icon: <MailCheck />,
    title: t('You’re on the list'),
    message: t('We’ll write when there is something worth staying in for.'),
  },
  unsubscribe: {
    icon: <MailX />,
    title: t('You’re off the list'),
    message: t('We won’t send you any more updates.'),
  },
});

export interface UpdatesResultScreenProps {
  /** Which mailed link was followed. */
  action: keyof ReturnType<typeof outcomes>;
  /** Where the request stands. */
  submission: Submission;
  /** Called by "Try again". */
  onRetry?: () => void;
}

/** Where the links in a mail about updates lead: confirming the address, or leaving the list. */
export function UpdatesResultScreen({
  action,
  submission,
  onRetry,
}: UpdatesResultScreenProps): ReactNode {
  return (
    <Page>
      {submission.status === 'succeeded' ? (
        <EmptyState
          level={1}
          {...outcomes()[action]}
          action={<Button href="/">{t('See what’s on')}</Button>}
        />
      ) : submission.status === 'failed' ? (
        <FailedState
          level={1}
          title={t('That link didn’t work')}
          message={submission.message}
          onRetry={onRetry}
        />
      ) : (
        <Stack align="center" style={{ padding: 96 }}>
          <Spinner size={40} label={t('One moment')} />
        </Stack>
      )}
    </Page>
  );
}
