import type { AuditEntry } from '@houselights/contracts/console';
import { t } from '@houselights/contracts/i18n';
import type { ReactNode } from 'react';
import { Facts } from '../../backstage/Records/Facts';
import { Row } from '../../backstage/Records/Row';
import { Badge, LocalTime, Text } from '../../primitives';
import { rich, useSite } from '../../theme';
import { chargeAmount } from '../../wallet/amounts';

function inWords({ what, ...change }: NonNullable<AuditEntry['changes']>[number]): ReactNode {
  const [from, to] = [<bdi>{change.from}</bdi>, <bdi>{change.to}</bdi>];
  if (change.from === null) return rich('{what}: {to}', { what, to });
  if (change.to === null) return rich('{what}: {from}, taken away', { what, from });
  return rich('{what}: from {from} to {to}', { what, from, to });
}

export function EntryRow({ entry }: { entry: AuditEntry }): ReactNode {
  const { action, subject, changes = [], amount, admin, at, finished } = entry;
  const { tokenSymbol } = useSite();
  return (
    <Row
      title={action}
      badges={!finished && <Badge tone="danger">{t('May not have finished')}</Badge>}
      detail={
        (subject || amount) && <Facts of={[subject, amount && chargeAmount(amount, tokenSymbol)]} />
      }
      actions={
        <Text variant="small" tone="muted">
          <bdi>{admin}</bdi> · <LocalTime instant={at} format="dateTime" />
        </Text>
      }
    >
      {changes.map((change, index) => (
        <Text key={index} variant="small">
          {inWords(change)}
        </Text>
      ))}
    </Row>
  );
}
