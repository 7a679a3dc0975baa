import { amountUnits as units } from '@houselights/contracts/chain';
import { afterAll, afterEach, beforeAll, expect, test } from '@jest/globals';
import { accounts, balanceOf, balancesOf } from '../ledger';
import type { Db } from '../../platform/platform';
import { createTestUser, type TestSite } from '../../testing';
import {
  catchUp,
  depositAddress,
  newAddress,
  settle,
  startSiteOn,
  startTestChain,
  statement,
  withdraw,
  type TestChain,
} from '../../testing/chain';
import { openTransfers } from './books';
import { connect } from './connection';
import { GIVE_UP_AFTER_MS } from './payouts';
import { STUCK_AFTER_MS } from './signing';

let chain: TestChain;
let site: TestSite;

beforeAll(async () => {
  chain = await startTestChain(18);
  site = await startSiteOn(chain, { WITHDRAWAL_FEE_TOKENS: '1' });
});
const passEverything = () => void (chain.between = (_call, passOn) => passOn());
afterEach(passEverything);
afterAll(async () => {
  await site.close();
  await chain.close();
});

async function holder(amount = '100', asset: 'token' | 'bnb' = 'token') {
  const user = await createTestUser(site);
  await chain.pay(await depositAddress(site, user), amount, asset);
  await settle(site, chain);
  return {
    user,
    balance: async () => (await balancesOf(site.platform.db, user.id))[asset],
    latest: async () => (await statement(site, user)).find(({ kind }) => kind === 'withdrawal'),
  };
}
const faults = async () => (await site.chain.reconcile())?.faults;
const loseBroadcasts = () =>
  void (chain.between = ({ method }, passOn) =>
    method === 'eth_sendRawTransaction' ? '0x' : passOn());
const worker = (db = site.platform.db) =>
  connect({ ...site.platform, db }, site.site, site.chain.settings);

test('a withdrawal shows each step, reconciles at each, and leaves its fee', async () => {
  const { user, balance, latest } = await holder();
  const address = newAddress();
  await withdraw(site, user, { address, amount: '60' });
  expect(await latest()).toMatchObject({
    status: 'pending',
    title: expect.stringMatching(/^Waiting/),
    txHash: null,
  });
  await catchUp(site);
  expect(await latest()).toMatchObject({
    status: 'pending',
    title: expect.stringMatching(/^On its way/),
  });
  await chain.mine(2);
  const unbooked = await site.chain.reconcile();
  expect(unbooked).toMatchObject({
    agrees: true,
    openWithdrawals: 1,
    assets: [{ inFlight: String(units('59')) }, {}],
  });

  await catchUp(site);
  expect(await latest()).toMatchObject({ status: 'completed', amount: String(-units('60')) });
  expect(await balance()).toBe(units('40'));
  expect((await chain.holding(address)).token).toBe(units('59'));
  expect(await balanceOf(site.platform.db, accounts.revenue('token'))).toBe(units('1'));
  expect(await faults()).toEqual([]);
});

test('one to another user’s deposit address arrives as their deposit', async () => {
  const [from, to] = [await holder(), await createTestUser(site)];
  await withdraw(site, from.user, { address: await depositAddress(site, to), amount: '31' });
  await settle(site, chain);
  expect((await balancesOf(site.platform.db, to.id)).token).toBe(units('30'));
  expect(await faults()).toEqual([]);
});

test.each(['first', 'replacement'])(
  'a stuck one is outbid, and paid once if the %s is mined',
  async (winner) => {
    const { user, latest } = await holder();
    const address = newAddress();
    loseBroadcasts();
    await withdraw(site, user, { address, amount: '21' });
    await catchUp(site);
    site.advance(STUCK_AFTER_MS);
    await catchUp(site);
    const [replacement, first] = (await openTransfers(site.platform.db))[0].attempts;
    expect(BigInt(replacement.gasPriceWei)).toBeGreaterThan(BigInt(first.gasPriceWei));

    if (winner === 'first') await chain.rpc.send('eth_sendRawTransaction', [first.raw]);
    else passEverything();
    await settle(site, chain);
    expect(await latest()).toMatchObject({
      status: 'completed',
      txHash: (winner === 'first' ? first : replacement).hash,
    });
    expect((await chain.holding(address)).token).toBe(units('20'));
  },
);

test('one that the recipient refuses is returned, before or after it is signed', async () => {
  const { user, balance, latest } = await holder('2', 'bnb');
  const address = newAddress();
  await withdraw(site, user, { asset: 'bnb', address, amount: '1' });
  await catchUp(site);
  // PUSH0, PUSH0, REVERT.
  await chain.rpc.send('anvil_setCode', [address, '0x5f5ffd']);
  await settle(site, chain);
  expect(await latest()).toMatchObject({ status: 'failed', txHash: expect.any(String) });

  await withdraw(site, user, { asset: 'bnb', address, amount: '1' });
  await catchUp(site);
  expect(await latest()).toMatchObject({ status: 'failed', txHash: null });
  expect(await balance()).toBe(units('2'));
  expect(await faults()).toEqual([]);
});

test('one that cannot be sent for a day is returned', async () => {
  const { user, balance } = await holder();
  chain.between = ({ method }, passOn) => (method === 'eth_gasPrice' ? '0xffffffffff' : passOn());
  await withdraw(site, user, { address: newAddress(), amount: '100' });
  await catchUp(site);
  expect(await balance()).toBe(0n);
  site.advance(GIVE_UP_AFTER_MS);
  await catchUp(site);
  expect(await balance()).toBe(units('100'));
});

/** A fresh worker that dies just before or after its nth commit or broadcast. Gives whether it did. */
async function workUntilDeath(deathAt: number): Promise<boolean> {
  let points = 0;
  const pass = (): void => {
    if (++points >= deathAt) throw new Error('killed');
  };
  const { db } = site.platform;
  const transaction: Db['transaction'] = async (work) => {
    const result = await db.transaction((tx) => work(tx).finally(pass));
    pass();
    return result;
  };
  chain.between = async ({ method }, passOn) => {
    if (points >= deathAt) throw new Error('killed');
    return method === 'eth_sendRawTransaction' ? passOn().finally(pass) : passOn();
  };
  const dying = worker(Object.assign(Object.create(db) as Db, { transaction }));
  await dying.catchUp().catch((error: unknown) => expect(String(error)).toContain('killed'));
  await dying.close();
  passEverything();
  return points >= deathAt;
}

// Each turn has one commit before its broadcast, or two where it first books the last step.
test.each([1, 2, 3, 4, 5])(
  'a worker that dies at point %i of every step loses and doubles nothing',
  async (deathAt) => {
    const user = await createTestUser(site);
    const [own, address] = [await depositAddress(site, user), newAddress()];
    const dieAtEachStep = async (): Promise<number> => {
      let deaths = 0;
      do {
        await chain.mine(2);
        deaths += Number(await workUntilDeath(deathAt));
        expect(await faults()).toEqual([]);
        await catchUp(site);
      } while ((await openTransfers(site.platform.db)).length > 0);
      return deaths;
    };
    await chain.pay(own, '100');
    expect(await dieAtEachStep()).toBeGreaterThan(0);
    await withdraw(site, user, { address, amount: '71' });
    await dieAtEachStep();

    expect(await balancesOf(site.platform.db, user.id)).toMatchObject({
      token: units('29'),
      bnb: 0n,
    });
    expect((await chain.holding(own)).token).toBe(0n);
    expect((await chain.holding(address)).token).toBe(units('70'));
    expect((await statement(site, user)).map(({ status }) => status)).toEqual([
      'completed',
      'completed',
    ]);
  },
);

test('three workers at once credit and pay once', async () => {
  const { user, balance } = await holder();
  const address = newAddress();
  const workers = [worker(), worker(), worker()];
  await withdraw(site, user, { address, amount: '51' });
  await chain.pay(await depositAddress(site, user), '25');
  for (let step = 0; step < 2; step += 1) {
    await chain.mine(2);
    await Promise.all(workers.map((one) => one.catchUp()));
  }
  await Promise.all(workers.map((one) => one.close()));
  await settle(site, chain);
  expect(await balance()).toBe(units('74'));
  expect((await chain.holding(address)).token).toBe(units('50'));
});

test('tokens moved behind the site’s back fail reconcile, and the withdrawal that lost its nonce is returned', async () => {
  const { user, balance } = await holder();
  const { treasury } = chain.keys;
  loseBroadcasts();
  await withdraw(site, user, { address: newAddress(), amount: '100' });
  await catchUp(site);
  await chain.pay(newAddress(), '5', 'token', treasury.connect(chain.rpc));
  await settle(site, chain);
  expect(await balance()).toBe(units('100'));
  expect(await faults()).toEqual(
    expect.arrayContaining([
      'The chain holds 5 GLOW less than the ledger.',
      `5 GLOW left ${treasury.address} without the site sending it.`,
    ]),
  );
});
