import { answers } from '@houselights/contracts/answers';
import { CHAIN_ASSETS, FAUCET_AMOUNTS, amountUnits } from '@houselights/contracts/chain';
import { t } from '@houselights/contracts/i18n';
import { object, string } from 'yup';
import { watchAddressOf, type Chain, type Known } from '../chain';
import { refuse, route, type Route } from '../../platform/http';
import type { Limit, Limits } from '../../platform/limits';
import type { Platform } from '../../platform/platform';
import { depositAddressOf } from './addresses';

const DRAWS: Limit = { what: 'draws from the faucet', max: 30, windowS: 60 * 60 };

export function faucetRoute(
  { db, now }: Platform,
  chain: Chain,
  limits: Limits,
  known: () => Promise<Known>,
): Route {
  return route({
    method: 'POST',
    url: '/api/dev/faucet',
    access: 'user',
    summary: 'Send tokens, or BNB, on the demo’s chain to your deposit address',
    answer: answers.faucet,
    note: 'The balance follows once the deposit is found.',
    body: object({ asset: string().oneOf(CHAIN_ASSETS).default('token') }),
    async handler({ caller: { userId }, body: { asset } }) {
      const found = await known();
      const { local } = found.connection;
      if (!local) throw refuse.unavailable(t('Only the demo’s own chain has a faucet.'));
      await limits.spend(DRAWS, userId);
      const amount = amountUnits(FAUCET_AMOUNTS[asset]);
      const txHash = await local.give({
        asset,
        amount,
        recipient: await depositAddressOf(db, found, userId),
      });
      await watchAddressOf(db, userId, now());
      await chain.wake(db);
      return { data: { txHash, asset, amount: String(amount) } };
    },
  });
}
