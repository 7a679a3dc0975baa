import { amountInWords, assetName } from '@houselights/contracts/amounts';
import { dateFormat } from '@houselights/contracts/formats';
import { t } from '@houselights/contracts/i18n';
import {
  STATEMENT_PARTS,
  statementWords,
  type MonthlyStatement as Statement,
  type StatementSums,
} from '@houselights/contracts/payouts';
import { Download } from 'lucide-react';
import type { ReactNode } from 'react';
import { Panel } from '../../backstage/Backstage/Backstage';
import type { Fetched } from '../../backstage/Records/Records';
import { Summary } from '../../checkout/Summary/Summary';
import { Select } from '../../forms';
import { Loaded } from '../../forms/Form/Loaded';
import { Button, Card, Stack, Text } from '../../primitives';
import { useSite } from '../../theme';

export interface MonthlyStatementProps extends Fetched<Statement> {
  /** Called with the month to show, such as `2027-01`. */
  onMonth: (month: string) => void;
  /** The months whose files are being fetched. */
  working: readonly string[];
  /** Saves a month as a CSV file. */
  onSave: (month: string) => void;
}

const monthName = (month: string): string =>
  dateFormat({ month: 'long', year: 'numeric', timeZone: 'UTC' }).format(
    new Date(`${month}-01T00:00:00Z`),
  );

/** Shown even when they are zero. */
const ALWAYS = ['opening', 'sales', 'refunds', 'payouts', 'closing'];

function Sums({ sums }: { sums: StatementSums }): ReactNode {
  const { tokenSymbol } = useSite();
  const { asset } = sums;
  const words = statementWords();
  const title = asset === 'cents' ? t('Card earnings') : assetName(asset, tokenSymbol);
  const lines = (['opening', ...STATEMENT_PARTS, 'closing'] as const)
    .filter((part) => sums[part] !== '0' || ALWAYS.includes(part))
    .map((part) => [words[part], amountInWords(asset, BigInt(sums[part]), tokenSymbol)] as const);
  return (
    <Card role="group" aria-label={t('Statement: {title}', { title })}>
      <Stack gap={3}>
        <Text variant="overline" tone="muted">
          {title}
        </Text>
        <Summary lines={Object.fromEntries(lines)} />
      </Stack>
    </Card>
  );
}

/** One month of someone's earnings, from the opening balance to the closing one. */
export function MonthlyStatement({
  value,
  onRetry,
  onMonth,
  working,
  onSave,
}: MonthlyStatementProps): ReactNode {
  return (
    <Panel
      level={2}
      title={t('Monthly statement')}
      lead={t(
        'Tickets count in the month in which their show ended. A balance below zero is a debt.',
      )}
    >
      <Loaded value={value} skeleton={[56, 260]} onRetry={onRetry}>
        {({ month, months, timeZone, sums }) => (
          <Stack>
            <Stack direction="row" align="flex-end" wrap>
              <div style={{ flex: '0 1 16rem' }}>
                <Select
                  label={t('Month')}
                  value={month}
                  options={months.map((one) => ({ value: one, label: monthName(one) }))}
                  onChange={onMonth}
                />
              </div>
              <Button
                variant="secondary"
                icon={<Download />}
                busy={working.includes(month)}
                onClick={() => onSave(month)}
              >
                {t('Export CSV')}
              </Button>
            </Stack>
            {sums.map((one) => (
              <Sums key={one.asset} sums={one} />
            ))}
            <Text variant="small" tone="muted">
              {t('Months begin at midnight in {timeZone}. The file lists every movement.', {
                timeZone,
              })}
            </Text>
          </Stack>
        )}
      </Loaded>
    </Panel>
  );
}
