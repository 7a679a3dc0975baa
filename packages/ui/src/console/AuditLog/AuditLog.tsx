import type { AuditEntry } from '@houselights/contracts/console';
import { t } from '@houselights/contracts/i18n';
import { ScrollText } from 'lucide-react';
import type { ReactNode } from 'react';
import { Panel } from '../../backstage/Backstage/Backstage';
import { Records, type Listing } from '../../backstage/Records/Records';
import { EntryRow } from './EntryRow';

export type AuditLogProps = Listing<AuditEntry>;

/** Who did what, and when. */
export function AuditLog({ records }: AuditLogProps): ReactNode {
  return (
    <Panel
      title={t('Audit log')}
      lead={t('Every change that the admins and the staff have made, newest first.')}
    >
      <Records
        records={records}
        find={t('Search by act, subject or admin')}
        empty={{ icon: <ScrollText />, title: t('No admin has changed anything yet') }}
      >
        {(entry) => <EntryRow entry={entry} />}
      </Records>
    </Panel>
  );
}
