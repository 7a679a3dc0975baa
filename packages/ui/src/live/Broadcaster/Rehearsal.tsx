import { t } from '@houselights/contracts/i18n';
import { EARLY_MINUTES, type HostedEvent } from '@houselights/contracts/live';
import type { ReactNode } from 'react';
import { ApprovalNotice } from '../../hosting/ApprovalNotice';
import { Notice } from '../../primitives';

interface RehearsalProps {
  event: HostedEvent;
  /** A picture is on its way from this browser. */
  sending: boolean;
}

/** Says whether a picture is, or would be, a rehearsal. */
export function Rehearsal({
  event: { rehearsing, early, signal, approval },
  sending,
}: RehearsalProps): ReactNode {
  if (approval) return <ApprovalNotice {...approval} />;
  const picture = signal !== null || sending;
  if (early && !(rehearsing && picture)) {
    return (
      <Notice title={t('Test as much as you like')}>
        {t(
          'Until {minutes, plural, one {# minute} other {# minutes}} before the announced time, whatever you send is a rehearsal that nobody else sees.',
          { minutes: EARLY_MINUTES },
        )}
      </Notice>
    );
  }
  return (
    rehearsing && (
      <Notice title={t('Rehearsal')}>{t('Nobody else sees this, and none of it is kept.')}</Notice>
    )
  );
}
