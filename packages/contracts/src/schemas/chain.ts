import { object, type ObjectSchema } from 'yup';
import { CHAIN_ASSETS, readAmount, type ChainAsset } from '../chain';
import { t } from '../i18n';
import { choice, refuse, text, type TextRule } from './fields';

/** Its shape only: the server checks the checksum. */
export function chainAddress(): TextRule {
  return refuse(text({ label: () => t('Address', { context: 'on the chain' }) }), (value) =>
    /^0x[\da-fA-F]{40}$/.test(value) ? null : t('An address is 0x and then 40 letters and digits.'),
  );
}

export interface DepositValues {
  asset: ChainAsset;
  /** As typed: read it with `amountUnits`. */
  amount: string;
}

export function depositSchema(): ObjectSchema<DepositValues> {
  return object({
    asset: choice(CHAIN_ASSETS, () => t('Choose what to send.')),
    amount: refuse(text({ label: () => t('Amount') }), (value) => {
      const read = readAmount(value);
      if ('problem' in read) return read.problem;
      return read.units > 0n ? null : t('Amount must be above zero.');
    }),
  });
}

export interface WithdrawalValues extends DepositValues {
  address: string;
}

export function withdrawalSchema(): ObjectSchema<WithdrawalValues> {
  return depositSchema().shape({ address: chainAddress() });
}
