import { answers } from '@houselights/contracts/answers';
import type { WalletOverview } from '@houselights/contracts/chain';
import { t } from '@houselights/contracts/i18n';
import { chainAddress, withdrawalSchema } from '@houselights/contracts/schemas/chain';
import type { Site } from '@houselights/contracts/site';
import { and, eq, inArray } from 'drizzle-orm';
import { object, string } from 'yup';
import { requireKey } from '../attempts';
import { watchAddressOf, type Chain, type Known } from '../chain';
import { withdrawals } from '../chain/tables';
import { idParams, refuse, route, type ServerModule } from '../../platform/http';
import { balancesOf } from '../ledger';
import type { Limits } from '../../platform/limits';
import type { Platform } from '../../platform/platform';
import { codeProofFields, type Codes } from '../../accounts/twoFactor';
import type { UserFieldSource } from '../../accounts/users';
import { depositAddressOf } from './addresses';
import { faucetRoute } from './faucet';
import { createLinks, walletsOf } from './links';
import { linkedWallets, walletChallenges } from './tables';
import { createWithdrawing } from './withdraw';

interface Given {
  site: Site;
  chain: Chain;
  codes: Codes;
  limits: Limits;
}

const UNREACHABLE_AFTER_MS = 90_000;

export function walletFields({ db }: Platform, chain: Chain): UserFieldSource {
  return async (userId, { guestKey }) => {
    // A guest could never take out what was sent to such an address.
    if (guestKey) return {};
    const known = await chain.known();
    if (!known) return {};
    const address = await depositAddressOf(db, known, userId);
    return {
      BSCWalletAddress: address,
      BSCWalletQR: `ethereum:${address}@${known.state.chainId}`,
      externalWalletProviders: await walletsOf(db, userId),
    };
  };
}

export function walletModule(
  platform: Platform,
  { site, chain, codes, limits }: Given,
): ServerModule {
  const { db, now, events, config } = platform;
  const links = createLinks(platform, site, codes);
  const { ruleFor, withdraw } = createWithdrawing(platform, site, chain, codes);

  async function known(): Promise<Known> {
    const found = await chain.known();
    if (!found) throw refuse.unavailable(t('This site is not connected to a chain.'));
    return found;
  }

  events.on('accountErasing', async (tx, { userId }) => {
    const underWay = and(
      eq(withdrawals.userId, userId),
      inArray(withdrawals.state, ['queued', 'signed']),
    );
    if ((await tx.$count(withdrawals, underWay)) > 0) {
      throw refuse.conflict(
        t('A withdrawal is still under way. Delete the account once it has arrived.'),
      );
    }
    await tx.delete(linkedWallets).where(eq(linkedWallets.userId, userId));
    await tx.delete(walletChallenges).where(eq(walletChallenges.userId, userId));
  });

  const routes = [
    route({
      method: 'GET',
      url: '/api/wallet',
      access: 'user',
      summary: 'Your balances, the network and the rules for withdrawing',
      answer: answers.wallet,
      note: 'Null on a site with no chain.',
      async handler({ caller: { userId } }): Promise<{ data: WalletOverview | null }> {
        const found = await chain.known();
        if (!found) return { data: null };
        await watchAddressOf(db, userId, now());
        const { token, bnb } = await balancesOf(db, userId);
        return {
          data: {
            network: found.network,
            reachable: now().getTime() - found.state.seenAt.getTime() < UNREACHABLE_AFTER_MS,
            balances: { tokenUnits: String(token), wei: String(bnb) },
            rules: {
              token: await ruleFor(db, found, userId, 'token'),
              bnb: await ruleFor(db, found, userId, 'bnb'),
            },
          },
        };
      },
    }),
    route({
      method: 'POST',
      url: '/api/wallet/challenge',
      access: 'user',
      summary: 'Start linking an external wallet',
      answer: answers.message,
      note: 'An EIP-4361 message to sign within 10 minutes.',
      body: object({ address: chainAddress() }),
      handler: async ({ caller, body }) => ({
        message: await links.challenge(caller.userId, body.address, (await known()).state.chainId),
      }),
    }),
    route({
      method: 'POST',
      url: '/api/wallet/links',
      access: 'user',
      summary: 'Link the wallet that signed the message. It needs a code.',
      answer: answers.linkedWallets,
      note: 'Your linked wallets.',
      body: object({ signature: string().max(10_000).required(), ...codeProofFields }),
      async handler({ caller: { userId }, body }) {
        await links.link(userId, body.signature, body);
        return { data: await walletsOf(db, userId) };
      },
    }),
    route({
      method: 'DELETE',
      url: '/api/wallet/links/:id',
      access: 'user',
      summary: 'Unlink a wallet',
      answer: answers.linkedWallets,
      note: 'Your linked wallets.',
      params: idParams,
      async handler({ caller: { userId }, params }) {
        await links.unlink(userId, params.id);
        return { data: await walletsOf(db, userId) };
      },
    }),
    route({
      method: 'POST',
      url: '/api/wallet/withdrawals',
      access: 'user',
      summary: 'Withdraw tokens or BNB. It needs a code and an Idempotency-Key header.',
      answer: answers.withdrawal,
      note: 'The fee comes out of the amount.',
      body: withdrawalSchema().shape(codeProofFields),
      async handler({ caller, body, request }) {
        const key = requireKey(request);
        const { id, state, amount, fee } = await withdraw(await known(), caller.userId, key, body);
        return { data: { _id: id, state, amount: String(amount), fee: String(fee) } };
      },
    }),
  ];
  if (config.mode === 'demo') routes.push(faucetRoute(platform, chain, limits, known));

  return {
    name: 'wallet',
    routes,
    async exportUserData(userId) {
      const made = await db
        .select()
        .from(withdrawals)
        .where(eq(withdrawals.userId, userId))
        .orderBy(withdrawals.createdAt);
      return {
        linkedWallets: await walletsOf(db, userId),
        withdrawals: made.map(({ asset, address, amount, fee, state, createdAt }) => ({
          asset,
          address,
          amount: String(amount),
          fee: String(fee),
          state,
          createdAt,
        })),
      };
    },
  };
}
