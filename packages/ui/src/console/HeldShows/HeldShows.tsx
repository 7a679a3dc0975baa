import type { HeldDecision, HeldShow } from '@houselights/contracts/console';
import { t } from '@houselights/contracts/i18n';
import type { ReactNode } from 'react';
import { ConfirmButton } from '../../backstage/ConfirmButton/ConfirmButton';
import { Facts } from '../../backstage/Records/Facts';
import type { Fetched, Working } from '../../backstage/Records/Records';
import { Row, Rows } from '../../backstage/Records/Row';
import { formatDuration } from '../../catalogue/Tile/facts';
import { Badge, FailedState, Heading, Link, Stack, Text } from '../../primitives';

export interface HeldShowsProps extends Fetched<HeldShow[]>, Working {
  /** Called once the admin has confirmed. */
  onDecide: (id: string, decision: HeldDecision) => void;
}

/** The shows that were cut short, whose ticket income waits for a decision. With none, it shows nothing. */
export function HeldShows({ value, onRetry, working, onDecide }: HeldShowsProps): ReactNode {
  if (value.status === 'failed') return <FailedState message={value.message} onRetry={onRetry} />;
  if (value.status === 'loading' || value.data.length === 0) return null;
  return (
    <Stack gap={3}>
      <Heading level={2} variant="subheading">
        {t('Shows that were cut short')}
      </Heading>
      <Text variant="small" tone="muted">
        {t('Their ticket income is still in escrow. Watch the replay, then decide.')}
      </Text>
      <Rows>
        {value.data.map(({ _id, title, host, hostSuspended, airedS, tickets }) => (
          <Row
            key={_id}
            title={<Link href={`/program/${_id}/play`}>{title}</Link>}
            badges={hostSuspended && <Badge tone="danger">{t('Host suspended')}</Badge>}
            detail={
              <Facts
                of={[
                  t('On air for {duration}', { duration: formatDuration(airedS) }),
                  t('{count, plural, one {# ticket} other {# tickets}}', { count: tickets }),
                  host,
                ]}
              />
            }
            actions={
              <>
                <ConfirmButton
                  busy={working.includes(_id)}
                  question={t(
                    '{tickets, plural, one {Refund # ticket?} other {Refund # tickets?}}',
                    { tickets },
                  )}
                  message={t(
                    'The show counts as cancelled, and its recording is deleted. Everyone is told.',
                  )}
                  onConfirm={() => onDecide(_id, 'refund')}
                >
                  {t('Refund everyone')}
                </ConfirmButton>
                <ConfirmButton
                  busy={working.includes(_id)}
                  question={t(
                    '{tickets, plural, one {Pay the host for # ticket?} other {Pay the host for # tickets?}}',
                    { tickets },
                  )}
                  message={t(
                    'The show stands as it was broadcast, and its buyers are told that they are not refunded.',
                  )}
                  onConfirm={() => onDecide(_id, 'payOut')}
                >
                  {t('Pay the host')}
                </ConfirmButton>
              </>
            }
          />
        ))}
      </Rows>
    </Stack>
  );
}
