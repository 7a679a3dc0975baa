import { t } from '@houselights/contracts/i18n';
import { depositSchema, type DepositValues } from '@houselights/contracts/schemas/chain';
import type { ReactNode } from 'react';
import { Form, type Submits } from '../../forms/Form/Form';
import { TextField } from '../../forms/TextField/TextField';
import { AssetField } from '../AssetField';

/** Asks how much to bring in from an external wallet. */
export function DepositForm(props: Submits<DepositValues>): ReactNode {
  return (
    <Form
      {...props}
      compact
      resetOnSuccess
      schema={depositSchema()}
      initialValues={{ asset: 'token', amount: '' }}
      submitLabel={t('Deposit', { context: 'verb' })}
    >
      <AssetField label={t('What to deposit')} />
      <TextField
        name="amount"
        label={t('Amount to deposit')}
        inputMode="decimal"
        autoComplete="off"
      />
    </Form>
  );
}
