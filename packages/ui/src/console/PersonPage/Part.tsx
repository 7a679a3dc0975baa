import { t } from '@houselights/contracts/i18n';
import { PERSON_ROWS } from '@houselights/contracts/support';
import { Fragment, type ReactNode } from 'react';
import { Panel } from '../../backstage/Backstage/Backstage';
import { Rows } from '../../backstage/Records/Row';
import { Text } from '../../primitives';

interface PartProps<T> {
  title: string;
  rows: T[];
  /** Stands in for an empty list. */
  none: string;
  actions?: ReactNode;
  children: (row: T) => ReactNode;
}

/** One list on a person's page. */
export function Part<T extends { _id: string }>({
  title,
  rows,
  none,
  actions,
  children,
}: PartProps<T>): ReactNode {
  const lead =
    rows.length >= PERSON_ROWS &&
    t('The newest {count, number} are shown.', { count: PERSON_ROWS });
  return (
    <Panel level={2} title={title} lead={lead} actions={actions}>
      {rows.length === 0 ? (
        <Text tone="muted">{none}</Text>
      ) : (
        <Rows>
          {rows.map((row) => (
            <Fragment key={row._id}>{children(row)}</Fragment>
          ))}
        </Rows>
      )}
    </Panel>
  );
}
