import type { Application, DecisionValues } from '@houselights/contracts/console';
import { t } from '@houselights/contracts/i18n';
import { decisionSchema } from '@houselights/contracts/schemas/console';
import { MicVocal } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { Panel } from '../../backstage/Backstage/Backstage';
import { FormDialog } from '../../backstage/FormDialog/FormDialog';
import { Records, type Listing } from '../../backstage/Records/Records';
import { Quotation, Row } from '../../backstage/Records/Row';
import { SelectField, TextField, type Submits } from '../../forms';
import { Badge, Button, Link, LocalTime, Text } from '../../primitives';
import { PLAN_OPTIONS } from '../planOptions';

const BADGES = {
  pending: <Badge tone="accent">Waiting</Badge>,
  approved: <Badge tone="success">Approved</Badge>,
  declined: <Badge>Declined</Badge>,
};

export interface ApplicationsProps extends Listing<Application> {
  /** Approves or declines one. */
  decision: Submits<DecisionValues & { id: string; approve: boolean }>;
}

/** Those who ask to be artists. */
export function Applications({ records, decision }: ApplicationsProps): ReactNode {
  const [deciding, setDeciding] = useState<(Application & { approve: boolean }) | null>(null);
  const verb = deciding?.approve ? t('Approve') : t('Decline');
  return (
    <Panel
      title={t('Applications')}
      lead={t('An approved artist gets a star page and the studio.')}
    >
      <Records
        records={records}
        empty={{
          icon: <MicVocal />,
          title: t('Nobody has applied yet'),
          message: t('Artists apply at /joinceekstars.'),
        }}
      >
        {(one) => (
          <Row
            title={one.title}
            badges={BADGES[one.status]}
            detail={
              <>
                {one.category} · /{one.urlId} · {one.userName} ({one.email}) ·{' '}
                <LocalTime instant={one.createdAt} format="relative" />
              </>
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
            <Quotation>{one.bio}</Quotation>
            {one.website && (
              <Text variant="small">
                <Link href={one.website}>{one.website}</Link>
              </Text>
            )}
          </Row>
        )}
      </Records>
      {deciding && (
        <FormDialog<DecisionValues>
          icon={<MicVocal />}
          title={`${verb} ${deciding.title}?`}
          schema={decisionSchema()}
          initialValues={{ plan: '', note: '' }}
          submitLabel={verb}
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
              label={t('Give a plan, so that they can go live')}
              placeholder={t('No plan')}
              options={PLAN_OPTIONS}
            />
          )}
          <TextField name="note" label={t('Note for the mail (optional)')} rows={3} />
        </FormDialog>
      )}
    </Panel>
  );
}
