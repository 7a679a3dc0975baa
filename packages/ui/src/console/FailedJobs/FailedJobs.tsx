import type { FailedJob } from '@houselights/contracts/console';
import { t } from '@houselights/contracts/i18n';
import { CircleCheck } from 'lucide-react';
import type { ReactNode } from 'react';
import { Panel } from '../../backstage/Backstage/Backstage';
import { Records, type Listing, type Working } from '../../backstage/Records/Records';
import { Quotation, Row } from '../../backstage/Records/Row';
import { Button, LocalTime } from '../../primitives';

export interface FailedJobsProps extends Listing<FailedJob>, Working {
  /** Queues one again. */
  onRunAgain: (id: string) => void;
}

/** Mail, refunds and other background work that has used up its attempts. */
export function FailedJobs({ records, working, onRunAgain }: FailedJobsProps): ReactNode {
  return (
    <Panel
      title={t('Failed jobs')}
      lead={t('Background work that gave up in the last week. Mend the cause, then retry.')}
    >
      <Records records={records} empty={{ icon: <CircleCheck />, title: t('Nothing has failed') }}>
        {({ _id, queue, error, attempts, failedAt }) => (
          <Row
            title={queue}
            detail={
              <>
                {t('{attempts, plural, one {One attempt} other {# attempts}}', { attempts })} ·{' '}
                <LocalTime instant={failedAt} format="dateTime" />
              </>
            }
            actions={
              <Button
                size="small"
                variant="secondary"
                busy={working.includes(_id)}
                onClick={() => onRunAgain(_id)}
              >
                {t('Retry')}
              </Button>
            }
          >
            <Quotation dir="auto">{error}</Quotation>
          </Row>
        )}
      </Records>
    </Panel>
  );
}
