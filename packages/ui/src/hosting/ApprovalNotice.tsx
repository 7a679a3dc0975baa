import { t } from '@houselights/contracts/i18n';
import type { Approval } from '@houselights/contracts/live';
import type { ReactNode } from 'react';
import { Notice } from '../primitives';

/** Tells a host why nobody else can see their show yet. */
export function ApprovalNotice({ status, note }: Approval): ReactNode {
  if (status === 'waiting') {
    return (
      <Notice title={t('Waiting for approval')}>
        {t(
          'You can rehearse. The show is not listed, sold or put on air until an admin approves it. We will tell you by mail.',
        )}
      </Notice>
    );
  }
  return (
    <Notice tone="warning" title={t('Not approved')}>
      {t('It is not listed or sold. Save a change to it to ask again, or cancel it.')}
      {note && (
        <div dir="auto" style={{ marginTop: 8, whiteSpace: 'pre-wrap', overflowWrap: 'anywhere' }}>
          {note}
        </div>
      )}
    </Notice>
  );
}
