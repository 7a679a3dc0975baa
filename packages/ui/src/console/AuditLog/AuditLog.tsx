import type { AuditEntry } from '@houselights/contracts/console';
import { t } from '@houselights/contracts/i18n';
import { ScrollText } from 'lucide-react';
import type { ReactNode } from 'react';
import { Panel } from '../../backstage/Backstage/Backstage';
import { Records, type Listing } from '../../backstage/Records/Records';
import { Row } from '../../backstage/Records/Row';
import { Badge, LocalTime, Text } from '../../primitives';

export type AuditLogProps = Listing<AuditEntry>;

/** Who did what, and when. */
export function AuditLog({ records }: AuditLogProps): ReactNode {
  return (
    <Panel title={t('Audit log')} lead={t('Every change that an admin has made, newest first.')}>
      <Records
        records={records}
        find={t('Search by act, subject or admin')}
        empty={{ icon: <ScrollText />, title: t('No admin has changed anything yet') }}
      >
        {({ action, subject, admin, at, finished }) => (
          <Row
            title={action}
            badges={!finished && <Badge tone="danger">{t('May not have finished')}</Badge>}
            detail={subject && <bdi>{subject}</bdi>}
            actions={
              <Text variant="small" tone="muted">
                <bdi>{admin}</bdi> · <LocalTime instant={at} format="dateTime" />
              </Text>
            }
          />
        )}
      </Records>
    </Panel>
  );
}
