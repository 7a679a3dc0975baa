import {
  amountUnits,
  chainStep,
  type ChainAsset,
  type WithdrawalRule,
} from '@houselights/contracts/chain';
import { phrase, t } from '@houselights/contracts/i18n';
import type { WithdrawalValues } from '@houselights/contracts/schemas/chain';
import type { CodeProof } from '@houselights/contracts/signIn';
import type { Site } from '@houselights/contracts/site';
import { and, eq, gt, ne, sum } from 'drizzle-orm';
import { markMade } from '../attempts';
import { queueWithdrawal, type Chain, type Known } from '../chain';
import { withdrawals, type Withdrawal } from '../chain/tables';
import { refuse } from '../../platform/http';
import { accounts, balanceOf } from '../ledger';
import type { Db, Platform } from '../../platform/platform';
import { amountInWords } from '../statement';
import type { Codes } from '../../accounts/twoFactor';
import { lockUser } from '../../accounts/users';
import { checksummed, depositAddressOf, refuseField } from './addresses';
import { walletsOf } from './links';

const DAY_MS = 24 * 60 * 60 * 1000;
/** The zero address, the chain's built-in contracts and the usual burn address all lie below this. */
const LOWEST_ADDRESS = 0x10000n;

type Asked = Pick<Withdrawal, 'userId' | 'key' | 'asset' | 'address' | 'amount'>;

export interface Withdrawing {
  ruleFor(db: Db, known: Known, userId: string, asset: ChainAsset): Promise<WithdrawalRule>;
  withdraw(
    known: Known,
    userId: string,
    key: string,
    values: WithdrawalValues & CodeProof,
  ): Promise<Withdrawal>;
}

async function earlier(
  db: Db,
  { userId, key, asset, address, amount }: Asked,
): Promise<Withdrawal | undefined> {
  const [row] = await db
    .select()
    .from(withdrawals)
    .where(and(eq(withdrawals.userId, userId), eq(withdrawals.key, key)));
  if (row && (row.asset !== asset || row.address !== address || row.amount !== amount)) {
    throw refuse.because('keyReused', t('This Idempotency-Key was used for another withdrawal.'));
  }
  return row;
}

async function checkAddress(
  db: Db,
  known: Known,
  { userId, address }: Asked,
  typed: string,
): Promise<void> {
  const linked = (await walletsOf(db, userId)).some((wallet) => wallet.address === address);
  if (typed !== address && !linked) {
    throw refuseField(
      'address',
      /^0x([\da-f]+|[\dA-F]+)$/.test(typed)
        ? t(
            'Paste the address with its mixed capitals, as your wallet shows it: they guard against typing slips.',
          )
        : t('This address has a slip in it: its checksum does not match. Copy it again.'),
    );
  }
  if (address === (await depositAddressOf(db, known, userId))) {
    throw refuseField(
      'address',
      t('This is your deposit address here. Enter a wallet outside this site.'),
    );
  }
  if (
    BigInt(address) < LOWEST_ADDRESS ||
    [known.state.tokenAddress, known.state.treasury].includes(address)
  ) {
    throw refuseField('address', t('This is not anyone’s wallet, and what is sent there is lost.'));
  }
}

export function createWithdrawing(
  { db, now }: Platform,
  site: Site,
  chain: Chain,
  codes: Codes,
): Withdrawing {
  const ruleFor: Withdrawing['ruleFor'] = async (on, { state }, userId, asset) => {
    const { fee, minimum, dailyLimit } = chain.settings.rules[asset];
    const [today] = await on
      .select({ taken: sum(withdrawals.amount) })
      .from(withdrawals)
      .where(
        and(
          eq(withdrawals.userId, userId),
          eq(withdrawals.asset, asset),
          ne(withdrawals.state, 'returned'),
          gt(withdrawals.createdAt, new Date(now().getTime() - DAY_MS)),
        ),
      );
    const step = chainStep(asset, state.tokenDecimals);
    const charged = fee - (fee % step);
    const left = dailyLimit - BigInt(today?.taken ?? 0);
    return {
      fee: String(charged),
      minimum: String(minimum > charged ? minimum : charged + step),
      leftToday: String(left > 0n ? left : 0n),
    };
  };

  /** Gives the fee. */
  async function checkAmount(
    on: Db,
    known: Known,
    { userId, asset, amount }: Asked,
  ): Promise<bigint> {
    const words = (units: bigint | string): string =>
      amountInWords(asset, BigInt(units), site.tokenSymbol);
    const { fee, minimum, leftToday } = await ruleFor(on, known, userId, asset);
    const { tokenDecimals } = known.state;
    if (amount < BigInt(minimum))
      throw refuseField(
        'amount',
        t('The least you can withdraw is {amount}.', { amount: words(minimum) }),
      );
    if (amount % chainStep(asset, tokenDecimals) !== 0n) {
      throw refuseField(
        'amount',
        t(
          '{tokenSymbol} has {decimals, plural, one {# decimal} other {# decimals}} on the chain.',
          { tokenSymbol: site.tokenSymbol, decimals: tokenDecimals },
        ),
      );
    }
    const balance = await balanceOf(on, accounts.user(userId, asset));
    if (amount > balance) {
      const message = t('You have {amount}.', { amount: words(balance) });
      throw refuse.because('lowBalance', message, {
        details: { fields: { amount: message } },
      });
    }
    if (amount > BigInt(leftToday)) {
      throw refuseField(
        'amount',
        t('The limit for 24 hours lets you withdraw {amount} more.', { amount: words(leftToday) }),
      );
    }
    return BigInt(fee);
  }

  return {
    ruleFor,
    async withdraw(known, userId, key, values) {
      const { asset } = values;
      const asked = {
        userId,
        key,
        asset,
        address: await checksummed(values.address),
        amount: amountUnits(values.amount),
      };
      const repeated = await earlier(db, asked);
      if (repeated) return repeated;
      // Checked before a code is asked for, and again under the user's lock.
      await checkAddress(db, known, asked, values.address);
      await checkAmount(db, known, asked);
      const purpose = {
        ...phrase('Withdraw {amount} to {address}', { address: asked.address }),
        sum: { asset, amount: String(asked.amount), tokenSymbol: site.tokenSymbol },
      };
      await codes.demand({ userId, subject: 'CONFIRM_PAYMENT', purpose, always: true }, values);
      return db.transaction(async (tx) => {
        await lockUser(tx, userId);
        const raced = await earlier(tx, asked);
        if (raced) return raced;
        await markMade(tx, userId, key);
        const fee = await checkAmount(tx, known, asked);
        await chain.wake(tx);
        return queueWithdrawal(tx, { ...asked, fee, createdAt: now() });
      });
    },
  };
}
