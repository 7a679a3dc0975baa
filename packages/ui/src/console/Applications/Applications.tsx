import { categoryName } from '@houselights/contracts/catalogue';
import type { Application, DecisionValues } from '@houselights/contracts/console';
import { t } from '@houselights/contracts/i18n';
import { letsHost, PLAN_PERIODS } from '@houselights/contracts/plans';
import { decisionSchema } from '@houselights/contracts/schemas/console';
import { MicVocal } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { Panel } from '../../backstage/Backstage/Backstage';
import { FormDialog } from '../../backstage/FormDialog/FormDialog';
import { Facts } from '../../backstage/Records/Facts';
import { Records, type Listing } from '../../backstage/Records/Records';
import { Quotation, Row } from '../../backstage/Records/Row';
import { SelectField, TextField, type Submits } from '../../forms';
import { Badge, Button, Link, LocalTime, Text } from '../../primitives';
import { useSite } from '../../theme';
import { planOptions } from '../planOptions';

const badges = (): Record<Application['status'], ReactNode> => ({
  pending: <Badge tone="accent">{t('Waiting', { context: 'application' })}</Badge>,
  approved: <Badge tone="success">{t('Approved', { context: 'application' })}</Badge>,
  declined: <Badge>{t('Declined', { context: 'application' })}</Badge>,
});

export interface ApplicationsProps extends Listing<Application> {
  /** Approves or declines one. */
  decision: Submits<DecisionValues & { id: string; approve: boolean }>;
  /** WaitingShows, which stands above the artists. */
  shows?: ReactNode;
}

/** Those who ask to be artists. */
export function Applications({ records, decision, shows }: ApplicationsProps): ReactNode {
  const site = useSite();
  const [deciding, setDeciding] = useState<(Application & { approve: boolean }) | null>(null);

  return (
    <Panel
      title={t('Applications')}
      lead={t('An approved artist gets a star page and the studio.')}
    >
      {shows}
      <Records
        records={records}
        empty={{
          icon: <MicVocal />,
          title: t('Nobody has applied yet'),
          message: t('Artists apply at /join.'),
        }}
      >
        {(one) => (
          <Row
            title={one.title}
            badges={badges()[one.status]}
            detail={
              <Facts
                of={[
                  categoryName(one.category),
                  `/${one.urlId}`,
                  <>
                    <bdi>{one.userName}</bdi> (<bdi>{one.email}</bdi>)
                  </>,
                  <LocalTime instant={one.createdAt} format="relative" />,
                ]}
              />
            }
            actions={
              one.status === 'pending' && (
                <>
                  <Button
                    size="small"
                    variant="secondary"
                    onClick={() => setDeciding({ ...one, approve: false })}
                  >
                    {t('Decline')}
                  </Button>
                  <Button size="small" onClick={() => setDeciding({ ...one, approve: true })}>
                    {t('Approve')}
                  </Button>
                </>
              )
            }
          >
            <Quotation dir="auto">{one.bio}</Quotation>
            {one.website && (
              <Text variant="small">
                <Link href={one.website}>
                  <bdi dir="ltr">{one.website}</bdi>
                </Link>
              </Text>
            )}
          </Row>
        )}
      </Records>
      {deciding && (
        <FormDialog<DecisionValues>
          icon={<MicVocal />}
          title={
            deciding.approve
              ? t('Approve {artist}?', { artist: deciding.title })
              : t('Decline {artist}?', { artist: deciding.title })
          }
          schema={decisionSchema()}
          initialValues={{ plan: '', note: '' }}
          submitLabel={deciding.approve ? t('Approve') : t('Decline')}
          destructive={!deciding.approve}
          submission={decision.submission}
          onSubmit={(values) =>
            decision.onSubmit({ ...values, id: deciding._id, approve: deciding.approve })
          }
          onClose={() => setDeciding(null)}
        >
          {deciding.approve && (
            <SelectField
              name="plan"
              label={
                PLAN_PERIODS.every((period) => letsHost(site, period))
                  ? t('Give a plan, so that they can go live')
                  : t('Give a plan')
              }
              placeholder={t('No plan')}
              options={planOptions(site)}
            />
          )}
          <TextField name="note" label={t('Note for the mail (optional)')} rows={3} />
        </FormDialog>
      )}
    </Panel>
  );
}
