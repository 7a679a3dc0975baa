import { object, type ObjectSchema } from 'yup';
import { CHAIN_ASSETS, readAmount, type ChainAsset } from '../chain';
import { choice, refuse, text, type TextRule } from './fields';

/** Its shape only: the server checks the checksum. */
export function chainAddress(): TextRule {
  return refuse(text({ label: 'Address' }), (value) =>
    /^0x[\da-fA-F]{40}$/.test(value) ? null : 'An address is 0x and then 40 letters and digits.',
  );
}

export interface DepositValues {
  asset: ChainAsset;
  /** As typed: read it with `amountUnits`. */
  amount: string;
}

export function depositSchema(): ObjectSchema<DepositValues> {
  return object({
    asset: choice(CHAIN_ASSETS, 'Choose what to send.'),
    amount: refuse(text({ label: 'Amount' }), (value) => {
      const read = readAmount(value);
      if ('problem' in read) return read.problem;
      return read.units > 0n ? null : 'Amount must be above zero.';
    }),
  });
}

export interface WithdrawalValues extends DepositValues {
  address: string;
}

export function withdrawalSchema(): ObjectSchema<WithdrawalValues> {
  return depositSchema().shape({ address: chainAddress() });
}
