import { t } from '@houselights/contracts/i18n';
import { playPath } from '@houselights/contracts/paths';
import type { StageListing } from '@houselights/contracts/support';
import { RadioTower } from 'lucide-react';
import type { ReactNode } from 'react';
import { Panel } from '../../backstage/Backstage/Backstage';
import { Facts } from '../../backstage/Records/Facts';
import { Records, type Listing } from '../../backstage/Records/Records';
import { Row } from '../../backstage/Records/Row';
import { Badge, Button, LocalTime } from '../../primitives';

export type StagesProps = Listing<StageListing>;

/** The shows that a producer can put on air. */
export function Stages({ records }: StagesProps): ReactNode {
  return (
    <Panel
      title={t('Stages')}
      lead={t('A show’s stage has its stream key, its rehearsal and its chat.')}
    >
      <Records
        records={records}
        find={t('Search by title')}
        empty={{ icon: <RadioTower />, title: t('No shows are coming up') }}
      >
        {({ _id, title, host, live, startsAt }) => (
          <Row
            title={title}
            badges={live && <Badge tone="live">{t('On air')}</Badge>}
            detail={<Facts of={[<LocalTime instant={startsAt} format="dateTime" />, host]} />}
            actions={
              <Button size="small" variant="secondary" href={playPath({ kind: 'program', _id })}>
                {t('Open the stage')}
              </Button>
            }
          />
        )}
      </Records>
    </Panel>
  );
}
