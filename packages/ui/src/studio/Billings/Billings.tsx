import { embedCodesPath } from '@houselights/contracts/embeds';
import { t } from '@houselights/contracts/i18n';
import type { ArtistTerms, Billing } from '@houselights/contracts/lineUps';
import { writeToHoldersPath } from '@houselights/contracts/mailings';
import { playPath } from '@houselights/contracts/paths';
import { UsersRound } from 'lucide-react';
import type { ReactNode } from 'react';
import { Panel } from '../../backstage/Backstage/Backstage';
import { Facts } from '../../backstage/Records/Facts';
import { Records, type Fetched, type Listing } from '../../backstage/Records/Records';
import { Row } from '../../backstage/Records/Row';
import { Loaded } from '../../forms/Form/Loaded';
import { Button, Stack, Text } from '../../primitives';
import { asPercent } from '../LineUp/Earners';

export interface BillingsProps extends Listing<Billing> {
  /** What the site takes of the artist's sales, and shares of plan income. */
  terms: Fetched<ArtistTerms>;
}

/** The line-ups that an artist is on, and the terms on which they earn. */
export function Billings({ records, terms }: BillingsProps): ReactNode {
  return (
    <Panel title={t('Line-ups')} lead={t('The shows, videos and offers that you have a share in.')}>
      <Loaded value={terms.value} skeleton={[48]} onRetry={terms.onRetry}>
        {({ operatorPercent, poolPercent }) => (
          <Stack gap={1}>
            <Text>
              {t('The site takes {percent} of your sales, and nothing of tips.', {
                percent: asPercent(operatorPercent / 100),
              })}
            </Text>
            {poolPercent > 0 && (
              <Text>
                {t('Each month it shares {percent} of plan income, by what subscribers watched.', {
                  percent: asPercent(poolPercent / 100),
                })}
              </Text>
            )}
          </Stack>
        )}
      </Loaded>
      <Records
        records={records}
        empty={{
          icon: <UsersRound />,
          title: t('You are on no line-up yet'),
          message: t('Your own work pays you without one.'),
        }}
      >
        {({ _id, title, offerName, href, state, fraction }) => (
          <Row
            title={title}
            detail={
              <Facts
                of={[
                  offerName && <bdi>{offerName}</bdi>,
                  t('Your share: {percent}', { percent: asPercent(fraction) }),
                  state === 'cancelled' && t('This show was cancelled.'),
                ]}
              />
            }
            actions={
              state === 'upcoming' || state === 'live' ? (
                <Button size="small" href={playPath({ kind: 'program', _id })}>
                  {t('Go to the stage')}
                </Button>
              ) : (
                <Button size="small" variant="secondary" href={href}>
                  {t('View', { context: 'verb' })}
                </Button>
              )
            }
          >
            {(state === 'upcoming' || state === 'live' || state === 'replay') && (
              <Stack direction="row" gap={2} wrap>
                <Button size="small" variant="secondary" href={writeToHoldersPath(_id)}>
                  {t('Write to ticket holders')}
                </Button>
                <Button size="small" variant="secondary" href={embedCodesPath(_id)}>
                  {t('Embed', { context: 'verb' })}
                </Button>
              </Stack>
            )}
          </Row>
        )}
      </Records>
    </Panel>
  );
}
