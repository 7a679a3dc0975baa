import type { ExternalWallet } from '@houselights/contracts/accounts';
import {
  amountAsTyped,
  chainStep,
  readAmount,
  shortAddress,
  type WalletOverview,
} from '@houselights/contracts/chain';
import { isolate, t } from '@houselights/contracts/i18n';
import { formatAllUnits, TOKEN_DECIMALS } from '@houselights/contracts/money';
import { withdrawalSchema, type WithdrawalValues } from '@houselights/contracts/schemas/chain';
import { Wallet } from 'lucide-react';
import type { ReactNode } from 'react';
import { Summary } from '../../checkout/Summary/Summary';
import { Form, type Submits } from '../../forms/Form/Form';
import { useFormField } from '../../forms/Form/useFormField';
import { TextField } from '../../forms/TextField/TextField';
import { Button, Stack } from '../../primitives';
import { useSite } from '../../theme';
import { AssetField } from '../AssetField';

interface WithdrawFormProps extends Submits<WithdrawalValues> {
  overview: WalletOverview;
  wallets: readonly ExternalWallet[];
}

function Destination({
  wallets,
  overview,
}: Pick<WithdrawFormProps, 'wallets' | 'overview'>): ReactNode {
  const { value, setValue } = useFormField('address');
  const others = wallets.filter(({ address }) => address !== value);
  return (
    <Stack gap={2}>
      <TextField
        name="address"
        label={t('Send to')}
        placeholder={isolate('0x…')}
        autoComplete="off"
        verbatim
        hint={t('An address on {network}. A withdrawal cannot be undone.', {
          network: overview.network.name,
        })}
      />
      {others.length > 0 && (
        <Stack direction="row" gap={2} wrap>
          {others.map(({ _id, address }) => (
            <Button
              key={_id}
              variant="secondary"
              size="small"
              icon={<Wallet />}
              onClick={() => setValue(address)}
            >
              {t('Use {address}', { address: shortAddress(address) })}
            </Button>
          ))}
        </Stack>
      )}
    </Stack>
  );
}

function Amount({
  overview: { balances, rules, network },
}: Pick<WithdrawFormProps, 'overview'>): ReactNode {
  const { tokenSymbol } = useSite();
  const { value, setValue } = useFormField('amount');
  const asset = useFormField('asset').value === 'bnb' ? 'bnb' : 'token';
  const { fee, minimum, leftToday } = rules[asset];
  const words = (units: bigint | string): string =>
    `${formatAllUnits(units, TOKEN_DECIMALS)} ${asset === 'bnb' ? 'BNB' : tokenSymbol}`;
  const balance = BigInt(asset === 'bnb' ? balances.wei : balances.tokenUnits);
  const allowed = balance < BigInt(leftToday) ? balance : BigInt(leftToday);
  const most = allowed - (allowed % chainStep(asset, network.tokenDecimals));
  const typed = readAmount(value);
  const arriving = 'units' in typed && typed.units > BigInt(fee) ? typed.units - BigInt(fee) : 0n;
  return (
    <>
      <TextField
        name="amount"
        label={t('Amount to withdraw')}
        inputMode="decimal"
        autoComplete="off"
        hint={t('At least {amount}.', { amount: words(minimum) })}
        end={
          <Button variant="ghost" size="small" onClick={() => setValue(amountAsTyped(most))}>
            {t('Max')}
          </Button>
        }
      />
      <Summary
        lines={{
          [t('Daily limit left')]: words(leftToday),
          [t('Fee')]: fee === '0' ? t('None', { context: 'no fee' }) : words(fee),
          [t('Arrives', { context: 'the amount after the fee' })]: words(arriving),
        }}
      />
    </>
  );
}

/** Asks what to take out and where to. Its figures are exact to the last unit. */
export function WithdrawForm({ overview, wallets, ...form }: WithdrawFormProps): ReactNode {
  return (
    <Form
      {...form}
      compact
      resetOnSuccess
      schema={withdrawalSchema()}
      initialValues={{ asset: 'token', address: '', amount: '' }}
      submitLabel={t('Withdraw')}
    >
      <AssetField label={t('What to withdraw')} />
      <Destination wallets={wallets} overview={overview} />
      <Amount overview={overview} />
    </Form>
  );
}
