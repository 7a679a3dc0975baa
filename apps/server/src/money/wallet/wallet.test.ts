import { amountUnits as units } from '@houselights/contracts/chain';
import { afterAll, beforeAll, expect, test } from '@jest/globals';
import { Wallet, ZeroAddress } from 'ethers';
import type { Known } from '../chain';
import { holdingsAt } from '../chain/token';
import { balancesOf } from '../ledger';
import {
  createTestUser,
  giveTokens,
  mailedCode,
  mailTo,
  startTestSite,
  type TestSite,
  type TestUser,
} from '../../testing';
import {
  catchUp,
  depositAddress,
  newAddress,
  statement,
  until,
  withdraw,
  withMailedCode,
} from '../../testing/chain';

let site: TestSite;
let known: Known;

beforeAll(async () => {
  site = await startTestSite({ WITHDRAWAL_DAILY_TOKENS: '40000' });
  await giveTokens(site, 'float', 100_000);
  await site.chain.work();
  known = (await site.chain.known()) as Known;
});
afterAll(() => site.close());

const post = (as: TestUser, url: string, body?: object, headers = {}) =>
  site.call('POST', url, { as, body, headers });
const balances = ({ id }: TestUser) => balancesOf(site.platform.db, id);

async function holder(amount: string): Promise<TestUser> {
  const user = await createTestUser(site);
  await known.connection.local?.give({
    asset: 'token',
    recipient: await depositAddress(site, user),
    amount: units(amount),
  });
  await catchUp(site);
  return user;
}

async function signChallenge(
  user: TestUser,
  address: string,
  signer: { signMessage(text: string): Promise<string> },
) {
  const { message } = (await post(user, '/api/wallet/challenge', { address })).json();
  const signature = await signer.signMessage(message);
  return {
    message,
    link: (proof = {}) => post(user, '/api/wallet/links', { signature, ...proof }),
  };
}

test('the demo’s chain is named in the caller’s language', async () => {
  const as = await createTestUser(site);
  const name = async (headers) =>
    (await site.call('GET', '/api/wallet', { as, headers })).json().data.network.name;
  expect([await name({}), await name({ 'accept-language': 'ar' })]).toEqual([
    'Houselights demo chain',
    'شبكة Houselights التجريبية',
  ]);
});

test('the faucet makes a real transfer, and its BNB buys tokens', async () => {
  const user = await createTestUser(site);
  const { txHash } = (await post(user, '/api/dev/faucet')).json().data;
  await post(user, '/api/dev/faucet', { asset: 'bnb' });
  await until(async () => (await balances(user)).bnb > 0n);
  expect(await statement(site, user)).toContainEqual(
    expect.objectContaining({ kind: 'deposit', txHash }),
  );

  const quote = (await post(user, '/api/buytoken/quote', { cents: 3000 })).json().data;
  await post(user, '/api/buytoken', { cents: 3000, method: 'bnb', quoteId: quote._id });
  expect(await balances(user)).toMatchObject({ token: units('1100'), bnb: units('0.05') });
  expect(await site.chain.reconcile()).toMatchObject({ agrees: true, warnings: [] });
});

test('a wallet is linked by its signature and a code, once, and unlinked', async () => {
  const [user, wallet] = [await createTestUser(site), Wallet.createRandom()];
  const other = await signChallenge(user, wallet.address, Wallet.createRandom());
  expect((await other.link()).json().error).toMatch(/^The signature is not from this wallet/);

  const { message, link } = await signChallenge(user, wallet.address.toLowerCase(), wallet);
  expect(message).toMatch(
    new RegExp(
      `^localhost:3000 wants you to sign in with your Ethereum account:\n${wallet.address}\n\n.+\n\nURI: http://localhost:3000\nVersion: 1\nChain ID: 97\nNonce: \\w{8,}\nIssued At: `,
    ),
  );
  const [linked] = (await withMailedCode(site, user, link)).json().data;
  expect((await mailTo(site, user.email))[0].text).toContain(wallet.address);
  expect((await link()).statusCode).toBe(409);
  const me = (await site.call('GET', '/api/user/me', { as: user })).json().data;
  expect(me.externalWalletProviders).toEqual([{ _id: linked._id, address: wallet.address }]);
  expect(me.BSCWalletQR).toBe(`ethereum:${me.BSCWalletAddress}@97`);
  expect(
    (await site.call('DELETE', `/api/wallet/links/${linked._id}`, { as: user })).json().data,
  ).toEqual([]);

  const late = await signChallenge(user, wallet.address, wallet);
  site.advance(10 * 60_000);
  expect((await late.link()).json().error).toBe('The request to link has lapsed. Start again.');
});

test('Max of 30000.000000011117116443 sends exactly that, once, however often it is asked', async () => {
  const amount = '30000.000000011117116443';
  const [user, address] = [await holder(amount), newAddress()];
  const first = await withdraw(site, user, { address, amount }, 'once');
  expect((await withdraw(site, user, { address, amount }, 'once')).json().data._id).toBe(
    first.json().data._id,
  );
  expect((await withdraw(site, user, { address, amount: '10' }, 'once')).statusCode).toBe(409);
  await until(async () =>
    (await statement(site, user)).every(({ status }) => status === 'completed'),
  );
  const rpc = await known.connection.local.connect();
  const [[, held]] = await holdingsAt(rpc, known.state, [{ address }], await rpc.getBlockNumber());
  expect(held.token).toBe(30000_000000011117116443n);
  expect((await balances(user)).token).toBe(0n);
});

test('a code works only for the address and amount that it was mailed for', async () => {
  const user = await holder('100');
  const asked = { asset: 'token', address: newAddress(), amount: '20' };
  const send = (body: object) =>
    post(user, '/api/wallet/withdrawals', body, { 'idempotency-key': 'key' });
  const { reqId } = (await send(asked)).json().twoFADetails;
  const proof = { reqId, OTP: await mailedCode(site, user.email) };
  expect((await send({ ...asked, ...proof, amount: '21' })).statusCode).toBe(401);
  expect((await send({ ...asked, ...proof, address: newAddress() })).statusCode).toBe(401);
  expect((await send({ ...asked, ...proof })).statusCode).toBe(200);
  expect((await balances(user)).token).toBe(units('80'));
});

test('a bad withdrawal is refused with its cause, before any code is mailed', async () => {
  const user = await holder('50000');
  const good = '0x52908400098527886E0F7030069857D2E4169EE7';
  const mixed = '0x5aAeb6053F3E94C9b9A09f33669435E7Ef1BeAed';
  const cases: [object, RegExp][] = [
    [{ address: mixed.replace('aA', 'Aa') }, /checksum does not match/],
    [{ address: mixed.toLowerCase() }, /mixed capitals/],
    [{ address: '0x1234' }, /40 letters and digits/],
    [{ address: ZeroAddress }, /is lost/],
    [{ address: known.state.tokenAddress }, /is lost/],
    [{ address: await depositAddress(site, user) }, /your deposit address/],
    [{ amount: '9,99' }, /least you can withdraw is 10 GLOW/],
    [{ amount: '1,000' }, /thousands or a decimal/],
    [{ amount: '-20' }, /such as 12.5/],
    [{ amount: '50,000.1' }, /You have 50000 GLOW/],
    [{ amount: '40001' }, /withdraw 40000 GLOW more/],
  ];
  for (const [change, cause] of cases) {
    expect(
      (await withdraw(site, user, { address: good, amount: '20', ...change })).json().error,
    ).toMatch(cause);
  }
  expect(await mailTo(site, user.email)).toEqual([]);

  await withdraw(site, user, { address: good, amount: '39990' });
  expect((await withdraw(site, user, { address: good, amount: '11' })).json().error).toMatch(
    /withdraw 10 GLOW more/,
  );
  site.advance(24 * 60 * 60_000);
  await user.renew();
  expect((await withdraw(site, user, { address: good, amount: '11' })).statusCode).toBe(200);
});
