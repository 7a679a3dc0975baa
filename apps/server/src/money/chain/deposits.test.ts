import { amountUnits as units } from '@houselights/contracts/chain';
import { afterAll, afterEach, beforeAll, expect, test } from '@jest/globals';
import { concat, parseEther, toQuantity } from 'ethers';
import { execFileSync } from 'node:child_process';
import { join } from 'node:path';
import { accounts, balanceOf, balancesOf } from '../ledger';
import { packageRoot, readConfig } from '../../platform/platform';
import { createGoods, createTestUser, giveTokens, pay, type TestSite } from '../../testing';
import {
  catchUp,
  depositAddress,
  newAddress,
  settle,
  startSiteOn,
  startTestChain,
  statement,
  until,
  withdraw,
  type TestChain,
} from '../../testing/chain';
import { BYTECODE } from './bytecode';
import { deploySiteToken, describeKeys } from './commands';
import { connect } from './connection';
import { newMnemonic } from './keys';
import { openRpc } from './rpc';
import { readChainSettings } from './settings';
import { callFor, holdingsAt } from './token';

let chain: TestChain;
let site: TestSite;
let treasury: string;

beforeAll(async () => {
  chain = await startTestChain(6);
  site = await startSiteOn(chain);
  treasury = chain.keys.treasury.address;
});
afterEach(() => void (chain.between = (_call, passOn) => passOn()));
afterAll(async () => {
  await site.close();
  await chain.close();
});

async function depositor() {
  const user = await createTestUser(site);
  const balances = () => balancesOf(site.platform.db, user.id);
  return { user, balances, address: await depositAddress(site, user) };
}
const faults = async () => (await site.chain.reconcile())?.faults;
const configWith = (changes: object) => readConfig({ ...chain.env, ...changes });
const connectWith = (changes: object) =>
  connect(site.platform, site.site, readChainSettings(configWith(changes)));

test('the committed bytecode is what the Solidity compiles to', () => {
  const printed = execFileSync(process.execPath, [
    join(packageRoot, 'solidity/compile.mjs'),
    '--print',
  ]);
  expect(JSON.parse(String(printed))).toEqual(BYTECODE);
});

test('a deposit is credited once it is final, swept, and its gas never credited', async () => {
  const { user, address, balances } = await depositor();
  const txHash = await chain.pay(address, '120.000001');
  await catchUp(site);
  expect((await balances()).token).toBe(0n);

  await settle(site, chain);
  await settle(site, chain);
  expect(await balances()).toMatchObject({ token: units('120.000001'), bnb: 0n });
  expect(await statement(site, user)).toMatchObject([
    { kind: 'deposit', status: 'completed', txHash },
  ]);
  expect((await chain.holding(address)).token).toBe(0n);
  expect((await chain.holding(treasury)).token).toBe(units('120.000001'));
  expect((await site.chain.reconcile())?.assets.map(({ difference }) => difference)).toEqual([
    '0',
    '0',
  ]);
});

test('deposits that land beside the sweep and its gas are credited exactly', async () => {
  const { address, balances } = await depositor();
  await chain.pay(address, '50');
  for (let step = 0; step < 4; step += 1) {
    await chain.pay(address, '0.000000000000000007', 'bnb');
    await chain.pay(address, '50');
    await catchUp(site);
  }
  await settle(site, chain);
  expect(await balances()).toMatchObject({ token: units('250'), bnb: 28n });
  expect(await faults()).toEqual([]);
});

test('tokens, and BNB from a contract, are found on a node that refuses logs', async () => {
  chain.between = ({ method }, passOn) =>
    method === 'eth_getLogs' ? Promise.reject(new Error('limit exceeded')) : passOn();
  const { address, balances } = await depositor();
  // A contract that, as it is made, passes its BNB on: PUSH20 address, SELFDESTRUCT.
  await chain.outsider.sendTransaction({
    data: concat(['0x73', address, '0xff']),
    value: parseEther('1.5'),
  });
  await chain.pay(address, '30');
  await settle(site, chain);
  expect(await balances()).toMatchObject({ token: units('30'), bnb: units('1.5') });
  expect((await chain.holding(address)).bnb).toBeLessThan(units('0.001'));
});

test('deposits between two readings are a row each, even in one block and with no logs', async () => {
  chain.between = ({ method }, passOn) =>
    method === 'eth_getLogs' ? Promise.reject(new Error('limit exceeded')) : passOn();
  const { user, address, balances } = await depositor();
  const rows = async () =>
    (await statement(site, user)).map(({ asset, amount, txHash }) => [asset, amount, txHash]);
  const row = (asset, amount, txHash) => [asset, String(units(amount)), txHash];
  const expected = [
    row('token', '30', await chain.pay(address, '30')),
    row('bnb', '0.00001', await chain.pay(address, '0.00001', 'bnb')),
  ];
  await chain.pay(address, '0');
  await chain.mine(25);
  for (const amount of ['30', '4']) {
    const call = callFor(chain.token, {
      asset: 'token',
      recipient: address,
      amount: units(amount),
    });
    const nonce = await chain.outsider.getNonce('pending');
    expected.push(
      row('token', amount, (await chain.outsider.sendTransaction({ ...call, nonce })).hash),
    );
  }
  await settle(site, chain);
  expect(await rows()).toEqual(expected.toReversed());

  // What a contract sends has no transaction of its own, and must not borrow an earlier one or the sweep's gas.
  await chain.outsider.sendTransaction({
    data: concat(['0x73', address, '0xff']),
    value: parseEther('2'),
  });
  await chain.mine();
  expected.push(row('bnb', '2', null), row('bnb', '1', await chain.pay(address, '1', 'bnb')));
  await chain.mine();
  const restarted = connectWith({});
  await restarted.catchUp();
  await restarted.close();
  await settle(site, chain);
  expect(await rows()).toEqual(expected.toReversed());
  expect(await balances()).toMatchObject({ token: units('64'), bnb: units('3.00001') });
  expect(await faults()).toEqual([]);
});

test('a node that refuses whole blocks costs the rows, not the money', async () => {
  chain.between = ({ method, params }, passOn) =>
    method === 'eth_getBlockByNumber' && params[1]
      ? Promise.reject(new Error('too large'))
      : passOn();
  const { user, address } = await depositor();
  await chain.pay(address, '1');
  await chain.pay(address, '2');
  await settle(site, chain);
  expect(await statement(site, user)).toMatchObject([{ amount: String(units('3')), txHash: null }]);
});

test('an idle site makes four calls a minute, and hurries for an open wallet or a withdrawal', async () => {
  const { user, address, balances } = await depositor();
  const worker = connectWith({});
  let calls = 0;
  chain.between = (_call, passOn) => ((calls += 1), passOn());
  const callsIn = async (seconds: number) => {
    calls = 0;
    for (let passed = 0; passed < seconds; passed += 2) {
      site.advance(2000);
      await worker.beat();
    }
    return calls;
  };
  site.advance(60_000);
  expect(await callsIn(5 * 60)).toBe(5 * 4);

  await callsIn(2);
  await chain.pay(address, '15');
  await chain.mine();
  expect(await callsIn(2)).toBe(0);
  await user.renew();
  await site.call('GET', '/api/wallet', { as: user });
  await callsIn(2);
  expect((await balances()).token).toBe(units('15'));
  await callsIn(30);
  expect(await callsIn(10)).toBe(0);

  await withdraw(site, user, { address: newAddress(), amount: '15' });
  await callsIn(2);
  await chain.mine(2);
  await callsIn(2);
  expect((await statement(site, user))[0]).toMatchObject({
    kind: 'withdrawal',
    status: 'completed',
  });
  expect(await callsIn(10)).toBe(0);
  await worker.close();
});

test('many addresses are read by several calls at once', async () => {
  const holders = Array.from({ length: 1000 }, () => ({ address: treasury }));
  const rpc = openRpc(String(chain.env.CHAIN_RPC_URL), 97);
  let calls = 0;
  // None is answered until all have come.
  chain.between = (_call, passOn) => ((calls += 1), until(() => calls === 4).then(passOn));
  const holdings = await holdingsAt(rpc, chain.token, holders, await chain.rpc.getBlockNumber());
  rpc.destroy();
  expect([calls, holdings[999]?.[1]]).toEqual([4, await chain.holding(treasury)]);
});

test('a deposit that a reorganisation drops is not credited, and one mined again is credited once', async () => {
  const { address, balances } = await depositor();
  await chain.pay(address, '11');
  await catchUp(site);
  await chain.rpc.send('anvil_reorg', [1, []]);
  await settle(site, chain);
  expect((await balances()).token).toBe(0n);

  await chain.pay(address, '12');
  await settle(site, chain);
  await chain.rpc.send('anvil_reorg', [3, []]);
  await settle(site, chain);
  expect(await faults()).toContain(`12 GLOW left ${address} without the site sending it.`);
  await chain.pay(address, '12');
  await settle(site, chain);
  expect((await balances()).token).toBe(units('12'));
  expect(await faults()).toEqual([]);
});

test('gas is not credited while a lagging node has no receipt for it', async () => {
  const { address, balances } = await depositor();
  await chain.pay(address, '40');
  await chain.mine();
  await catchUp(site);
  chain.between = ({ method }, passOn) =>
    method === 'eth_getTransactionReceipt' ? null : passOn();
  await chain.mine(2);
  await catchUp(site);
  expect((await chain.holding(address)).bnb).toBeGreaterThan(0n);
  chain.between = (_call, passOn) => passOn();
  await settle(site, chain);
  expect(await balances()).toMatchObject({ token: units('40'), bnb: 0n });
});

test('only the configured chain is credited, and an outage stops nothing else', async () => {
  const { user, address, balances } = await depositor();
  await chain.pay(address, '5');
  await settle(site, chain);
  await chain.pay(address, '15');
  await chain.mine();
  chain.between = ({ method }, passOn) => (method === 'eth_chainId' ? '0x1' : passOn());
  await expect(catchUp(site)).rejects.toThrow('CHAIN_RPC_URL serves chain 1, but CHAIN_ID is 97.');
  chain.between = () => Promise.reject(new Error('down for maintenance'));
  site.advance(120_000);
  expect((await pay(site, user, await createGoods(site, { priceCoins: 5 }))).statusCode).toBe(200);
  const overview = async () => (await site.call('GET', '/api/wallet', { as: user })).json().data;
  expect(await overview()).toMatchObject({ reachable: false, balances: { tokenUnits: '0' } });
  await expect(site.chain.reconcile()).rejects.toThrow(
    'The chain could not be checked: down for maintenance',
  );

  chain.between = (_call, passOn) => passOn();
  await catchUp(site);
  expect((await balances()).token).toBe(units('15'));
  expect((await overview()).reachable).toBe(true);
});

test('an amount finer than the token’s decimals is refused', async () => {
  const { user } = await depositor();
  const refused = await withdraw(site, user, { address: newAddress(), amount: '10.0000001' });
  expect(refused.json().error).toBe('GLOW has 6 decimals on the chain.');
});

test('what the treasury receives backs issued tokens first, then fills the float', async () => {
  await giveTokens(site, 'float', 1000);
  expect(await faults()).toEqual(['The chain holds 1000 GLOW less than the ledger.']);
  await chain.pay(treasury, '1500');
  await settle(site, chain);
  expect(await balanceOf(site.platform.db, accounts.float)).toBe(units('1500'));
  expect(await site.chain.reconcile()).toMatchObject({
    agrees: true,
    warnings: [`The float is down to 1500 GLOW. Send more to the treasury, ${treasury}.`],
  });
});

test('a process with only the public key makes the same addresses and cannot sign', async () => {
  const WALLET_XPUB = describeKeys(configWith({}))
    .join('\n')
    .match(/xpub\w+/)?.[0];
  const api = connectWith({ WALLET_MNEMONIC: '', WALLET_XPUB });
  expect(api.depositAddress(7)).toBe(chain.keys.signer(7).address);
  await expect(api.catchUp()).rejects.toThrow('cannot sign');
  expect(() =>
    connectWith({ WALLET_MNEMONIC: '', WALLET_XPUB: chain.keys.treasury.extendedKey }),
  ).toThrow('must be an extended public key');
  await expect(connectWith({ WALLET_MNEMONIC: newMnemonic() }).work()).rejects.toThrow(
    `kept for the keys of the treasury ${treasury}`,
  );
});

test('token deploy names an empty treasury, and then mints the supply to it', async () => {
  const config = configWith({ TOKEN_ADDRESS: '', WALLET_MNEMONIC: newMnemonic() });
  const address = String(
    describeKeys(config)
      .join()
      .match(/0x\w{40}/),
  );
  const deploy = () => deploySiteToken(config, { supply: '5000' }, () => undefined);
  await expect(deploy()).rejects.toThrow(`too little BNB for gas. Send some to ${address}.`);
  await chain.rpc.send('anvil_setBalance', [address, toQuantity(parseEther('1'))]);
  chain.between = async ({ method }, passOn) => {
    const result = await passOn();
    if (method === 'eth_sendRawTransaction') await chain.mine();
    return result;
  };
  const token = { tokenAddress: await deploy(), tokenDecimals: 18 };
  // More holders than one call takes.
  const holders = [...Array.from({ length: 250 }, () => ({ address: treasury })), { address }];
  const holdings = await holdingsAt(chain.rpc, token, holders, await chain.rpc.getBlockNumber());
  expect(holdings.at(-1)?.[1].token).toBe(units('5000'));
});
