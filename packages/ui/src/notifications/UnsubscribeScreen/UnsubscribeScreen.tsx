import type { Submission } from '@houselights/contracts/api';
import { t } from '@houselights/contracts/i18n';
import type { MailList } from '@houselights/contracts/mailLists';
import { NOTIFICATION_CHOICES_PATH } from '@houselights/contracts/notifications';
import { MailCheck, MailX } from 'lucide-react';
import type { ReactNode } from 'react';
import { Button, EmptyState, FailedState, Notice, Page, VisuallyHidden } from '../../primitives';

const questions = (): Record<MailList, string> => ({
  following: t('Stop emails about the stars you follow?'),
  newsletter: t('Stop the newsletter?'),
  hosts: t('Stop messages from the hosts of this show?'),
});

export interface UnsubscribeScreenProps {
  /** The list that the mail came from. With none, the link is broken. */
  list: MailList | undefined;
  /** Where the request stands. */
  submission: Submission;
  /** Called by the button, and never on arrival: mail scanners open every link. */
  onUnsubscribe: () => void;
}

/** Where the link at the foot of a list's mail leads. It needs no login. */
export function UnsubscribeScreen({
  list,
  submission,
  onUnsubscribe,
}: UnsubscribeScreenProps): ReactNode {
  if (!list)
    return (
      <Page>
        <FailedState
          level={1}
          title={t('That link didn’t work')}
          message={t('This link is incomplete. Open it again from the email.')}
        />
      </Page>
    );
  const done = submission.status === 'succeeded';
  const onward =
    list === 'following' ? (
      <Button variant="secondary" href={NOTIFICATION_CHOICES_PATH}>
        {t('Choose what you hear of')}
      </Button>
    ) : (
      <Button href="/">{t('See what’s on')}</Button>
    );
  const unsubscribe = (
    <Button busy={submission.status === 'busy'} onClick={() => onUnsubscribe()}>
      {t('Unsubscribe')}
    </Button>
  );
  return (
    <Page width="prose">
      <EmptyState
        level={1}
        icon={done ? <MailCheck /> : <MailX />}
        title={done ? t('You’re off the list') : questions()[list]}
        message={t('Emails about your account, orders and tickets are not affected.')}
        action={done ? onward : unsubscribe}
      />
      <VisuallyHidden role="status">{done && t('You’re off the list')}</VisuallyHidden>
      {submission.status === 'failed' && <Notice tone="error">{submission.message}</Notice>}
    </Page>
  );
}
