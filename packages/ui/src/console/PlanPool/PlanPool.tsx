import { amountInWords } from '@houselights/contracts/amounts';
import { hasTokens } from '@houselights/contracts/currency';
import { dateFormat } from '@houselights/contracts/formats';
import { list, t } from '@houselights/contracts/i18n';
import type { Pool, PoolMonth } from '@houselights/contracts/lineUps';
import { percentSchema, type PercentValues } from '@houselights/contracts/schemas/lineUps';
import { Percent } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { AccountSection } from '../../accounts/AccountSection/AccountSection';
import { SettingRow } from '../../accounts/AccountSection/SettingRow';
import type { Edits } from '../../backstage/EditForm/EditForm';
import { FormDialog } from '../../backstage/FormDialog/FormDialog';
import { Facts } from '../../backstage/Records/Facts';
import type { Fetched } from '../../backstage/Records/Records';
import { Row, Rows } from '../../backstage/Records/Row';
import { TextField } from '../../forms';
import { Loaded } from '../../forms/Form/Loaded';
import { Button, Notice, Stack } from '../../primitives';
import { asPercent } from '../../studio/LineUp/Earners';
import { useSite } from '../../theme';

export interface PlanPoolProps extends Fetched<Pool> {
  /** Sets the percentage. */
  save: Edits<PercentValues>;
}

const monthName = (month: string): string =>
  dateFormat({ month: 'long', year: 'numeric', timeZone: 'UTC' }).format(new Date(`${month}-01`));

function MonthRow({ month, sums, artists }: PoolMonth): ReactNode {
  const { tokenSymbol } = useSite();
  const total = (which: 'paid' | 'kept'): string =>
    list(
      sums
        .filter((sum) => sum[which] !== '0')
        .map((sum) => amountInWords(sum.asset, BigInt(sum[which]), tokenSymbol)),
    );
  const [paid, kept] = [total('paid'), total('kept')];
  return (
    <Row
      title={monthName(month)}
      detail={
        <Facts
          of={[
            paid &&
              t('{amount} to {artists, plural, one {# artist} other {# artists}}', {
                amount: paid,
                artists,
              }),
            kept && t('{amount} stayed with the site', { amount: kept }),
          ]}
        />
      }
    />
  );
}

/** How much of plan income goes to artists, and what the last months paid. */
export function PlanPool({ value, onRetry, save }: PlanPoolProps): ReactNode {
  const [open, setOpen] = useState(false);
  return (
    <AccountSection
      title={t('Plan income')}
      lead={t('Each subscriber’s part goes to the artists whom they watched that month.')}
    >
      <Loaded value={value} skeleton={[72]} onRetry={onRetry}>
        {({ percent, months, overdue }) => (
          <Stack>
            {overdue && (
              <Notice tone="warning">
                {hasTokens()
                  ? t(
                      '{month} has not been shared yet. If the site’s own tokens or BNB are short of it, add some: it is tried every hour.',
                      { month: monthName(overdue) },
                    )
                  : t('{month} has not been shared yet. It is tried every hour.', {
                      month: monthName(overdue),
                    })}
              </Notice>
            )}
            <SettingRow
              title={t('Artists get {percent}', { percent: asPercent(percent / 100) })}
              detail={t('Of what plans bring in, less tax and refunds.')}
            >
              <Button size="small" variant="secondary" onClick={() => setOpen(true)}>
                {t('Change')}
              </Button>
            </SettingRow>
            {months.length > 0 && (
              <Rows bare>
                {months.map((one) => (
                  <MonthRow key={one.month} {...one} />
                ))}
              </Rows>
            )}
            {open && (
              <FormDialog
                {...save}
                icon={<Percent />}
                title={t('The artists’ share of plan income')}
                message={t('It counts for payments from now on.')}
                schema={percentSchema()}
                initialValues={{ percent: String(percent) }}
                submitLabel={t('Save')}
                onClose={() => setOpen(false)}
              >
                <TextField name="percent" label={t('Percentage')} inputMode="numeric" />
              </FormDialog>
            )}
          </Stack>
        )}
      </Loaded>
    </AccountSection>
  );
}
