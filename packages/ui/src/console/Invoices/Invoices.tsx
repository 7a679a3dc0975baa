import { t } from '@houselights/contracts/i18n';
import { periodSchema } from '@houselights/contracts/schemas/tax';
import { formatInvoiced, type ExportValues, type InvoiceSummary } from '@houselights/contracts/tax';
import { Download, FileSpreadsheet, ReceiptText } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { Panel } from '../../backstage/Backstage/Backstage';
import { FormDialog } from '../../backstage/FormDialog/FormDialog';
import { Facts } from '../../backstage/Records/Facts';
import { Records, type Listing } from '../../backstage/Records/Records';
import { Row } from '../../backstage/Records/Row';
import { FieldRow, RadioField, TextField, type Submits } from '../../forms';
import { Badge, Button, LocalTime, Text } from '../../primitives';
import type { InvoiceFilesProps } from '../../wallet/InvoiceFiles/InvoiceFiles';

export interface InvoicesProps
  extends Listing<InvoiceSummary>, Pick<InvoiceFilesProps, 'saving' | 'onSave'> {
  /** Saves the accountant's file. */
  accounts: Submits<ExportValues>;
}

function lastMonth(): ExportValues {
  const now = new Date();
  const day = (months: number, date: number): string =>
    new Date(Date.UTC(now.getFullYear(), now.getMonth() + months, date)).toISOString().slice(0, 10);
  return { from: day(-1, 1), to: day(0, 0), rows: 'lines' };
}

function amounts({ totalCents, taxCents, currency }: InvoiceSummary): (string | false)[] {
  return [
    totalCents !== null && formatInvoiced(totalCents, currency),
    Boolean(taxCents) &&
      t('{amount} of it tax', { amount: formatInvoiced(taxCents ?? 0, currency) }),
  ];
}

/** Every invoice and credit note, and the accountant's file. */
export function Invoices({ records, saving, onSave, accounts }: InvoicesProps): ReactNode {
  const [period, setPeriod] = useState<ExportValues | null>(null);
  return (
    <Panel
      title={t('Invoices')}
      lead={t('Each sale has an invoice and each refund a credit note. None can be changed.')}
      actions={
        <Button
          variant="secondary"
          icon={<FileSpreadsheet />}
          onClick={() => setPeriod(lastMonth())}
        >
          {t('Export CSV')}
        </Button>
      }
    >
      <Records
        records={records}
        find={t('Search by number, buyer or title')}
        empty={{ icon: <ReceiptText />, title: t('No invoices yet') }}
      >
        {(invoice) => (
          <Row
            title={invoice._id}
            badges={invoice.kind === 'creditNote' && <Badge>{t('Credit note')}</Badge>}
            detail={
              <Facts
                of={[
                  invoice.title,
                  invoice.buyer,
                  <LocalTime instant={invoice.issuedAt} format="dateTime" />,
                ]}
              />
            }
            actions={
              <Button
                size="small"
                variant="secondary"
                icon={<Download />}
                busy={saving.includes(invoice.url)}
                onClick={() => onSave(invoice.url)}
              >
                {t('Download PDF')}
              </Button>
            }
          >
            <Text variant="small">
              <Facts of={amounts(invoice)} />
            </Text>
          </Row>
        )}
      </Records>
      {period && (
        <FormDialog
          {...accounts}
          icon={<FileSpreadsheet />}
          title={t('For the accountant')}
          message={t(
            'Payments and refunds with their net, tax and shares. Days are in the seller’s time zone.',
          )}
          schema={periodSchema()}
          initialValues={period}
          submitLabel={t('Download')}
          onClose={() => setPeriod(null)}
        >
          <FieldRow>
            <TextField name="from" type="date" label={t('First day')} />
            <TextField name="to" type="date" label={t('Last day')} />
          </FieldRow>
          <RadioField
            name="rows"
            label={t('The file holds')}
            optionWidth={240}
            options={[
              { value: 'lines', label: t('Every payment and refund') },
              { value: 'totals', label: t('Totals by country and rate') },
            ]}
          />
        </FormDialog>
      )}
    </Panel>
  );
}
