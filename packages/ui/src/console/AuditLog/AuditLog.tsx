import type { AuditEntry } from '@houselights/contracts/console';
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
    <Panel title="Audit log" lead="Every change that an admin has made, newest first.">
      <Records
        records={records}
        find="Search by act, subject or admin"
        empty={{ icon: <ScrollText />, title: 'No admin has changed anything yet' }}
      >
        {({ action, subject, admin, at, finished }) => (
          <Row
            title={action}
            badges={!finished && <Badge tone="danger">May not have finished</Badge>}
            detail={subject}
            actions={
              <Text variant="small" tone="muted">
                {admin} · <LocalTime instant={at} format="dateTime" />
              </Text>
            }
          />
        )}
      </Records>
    </Panel>
  );
}
