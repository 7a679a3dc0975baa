import type { BrowserWallet } from '@houselights/contracts/chain';
import { expect, test } from '@jest/globals';
import { checkoutFeature } from '../checkout/sagas';
import { paymentAsked, visitBegan } from '../checkout/slice';
import * as encoding from '../externalWallet/encoding';
import { walletChosen } from '../externalWallet/sagas';
import { formsFeature } from '../../runtime/forms';
import { behindCode, refusal, startTab, unreachable } from '../../testing';
import { codeSubmitted } from '../../accounts/twoFactor';
import { WALLET_POLL_MS, walletFeature } from './sagas';
import * as actions from './slice';

const [ACCOUNT, DEPOSIT, TOKEN] = ['a', 'd', '7'].map((digit) => `0x${digit.repeat(40)}`);
const named = (name: string): BrowserWallet => ({ id: name, name, icon: null });
const fails = (code: number) => () => Promise.reject({ code, message: 'No' });
const network = {
  chainId: 97,
  name: 'Testnet',
  coinSymbol: 'tBNB',
  rpcUrl: 'https://rpc.example',
  tokenAddress: TOKEN,
  tokenDecimals: 6,
  local: false,
};

async function open(answers: Record<string, unknown> = {}, found = [named('Fox')]) {
  const world = { chainId: '0x61', tokenUnits: '0', wei: '0' };
  const asked: { walletId: string; method: string; params: unknown[] }[] = [];
  const usual = {
    eth_requestAccounts: [ACCOUNT],
    eth_chainId: () => world.chainId,
    wallet_switchEthereumChain: () => void (world.chainId = '0x61'),
    eth_getCode: '0x60',
    eth_getBalance: '0xde0b6b3a7640000',
    eth_call: '0x5f5e100',
    personal_sign: '0x5167',
  };
  const wallets = {
    discover: async () => found,
    encoding: async () => encoding,
    async request(walletId: string, method: string, params: unknown[]) {
      asked.push({ walletId, method, params });
      const answer = { ...usual, ...answers }[method];
      return typeof answer === 'function' ? answer(world) : answer;
    },
  };
  const user = {
    BSCWalletAddress: DEPOSIT,
    balanceTokenUnits: '0',
    balanceWei: '0',
    externalWalletProviders: [],
  };
  const tab = await startTab([walletFeature, checkoutFeature], { user, services: { wallets } });
  const exact = () => ({ tokenUnits: world.tokenUnits, wei: world.wei });
  tab.server.on('GET /api/wallet', () => ({
    data: { network, reachable: true, balances: exact() },
  }));
  tab.server.on('POST /api/user/updateBalance', () => ({ balance: {}, exact: exact() }));
  return {
    ...tab,
    world,
    asked,
    form: (name: string) => tab.state(formsFeature)[name],
    sent: () =>
      asked.filter(({ method }) => method === 'eth_sendTransaction').map(({ params }) => params[0]),
    deposit: (amount = '12.5') => tab.send(actions.depositSubmitted({ asset: 'token', amount })),
  };
}

test('the balance follows a deposit, through a failed call, until the page is left', async () => {
  const tab = await open();
  await tab.send(actions.walletShown());
  tab.world.tokenUnits = '500';
  await tab.advance(WALLET_POLL_MS);
  expect(tab.user()?.balanceTokenUnits).toBe('500');
  tab.server.on('GET /api/wallet', unreachable);
  await tab.advance(2 * WALLET_POLL_MS);
  expect(tab.state(walletFeature).status).toBe('ready');
  await tab.send(actions.walletHidden());
  await tab.advance(10 * WALLET_POLL_MS);
  expect(tab.server.calls('GET /api/wallet')).toHaveLength(4);
});

test('the chosen wallet signs the server’s message and is linked with a code, then unlinked', async () => {
  const tab = await open({}, [named('Fox'), named('Owl')]);
  const linked = [{ _id: 'w1', address: ACCOUNT }];
  tab.server.on('POST /api/wallet/challenge', { message: 'Hi' });
  tab.server.on('POST /api/wallet/links', behindCode({ data: linked }));
  tab.server.on('DELETE /api/wallet/links/w1', { data: [] });
  await tab.send(actions.linkAsked());
  await tab.send(walletChosen('Owl'));
  expect(tab.asked.at(-1)).toEqual({
    walletId: 'Owl',
    method: 'personal_sign',
    params: ['0x4869', ACCOUNT],
  });
  expect(tab.modal()?.kind).toBe('twoFactor');
  await tab.send(codeSubmitted('123456'));
  expect(tab.user()?.externalWalletProviders).toEqual(linked);
  await tab.send(actions.unlinkAsked('w1'));
  expect(tab.user()?.externalWalletProviders).toEqual([]);
});

test('with no wallet in the browser, other ways are offered', async () => {
  const tab = await open({}, []);
  await tab.send(actions.linkAsked());
  expect(tab.modal()?.props).toMatchObject({ step: 'missing', pageUrl: 'http://localhost:3000/' });
  await tab.endModal('skip');
  expect(tab.form('walletLink')).toEqual({ status: 'succeeded' });
});

test('a deposit adds the unknown network, and sends in the token’s own decimals', async () => {
  const tab = await open({
    wallet_switchEthereumChain: fails(4902),
    wallet_addEthereumChain: (world) => void (world.chainId = '0x61'),
  });
  tab.world.chainId = '0x1';
  await tab.deposit();
  const data = `0xa9059cbb${DEPOSIT.slice(2).padStart(64, '0')}${(12_500_000).toString(16).padStart(64, '0')}`;
  expect(tab.sent()).toEqual([{ from: ACCOUNT, to: TOKEN, chainId: '0x61', data }]);
  expect(tab.form('deposit')).toMatchObject({
    message: 'Sent 12.5 GLOW. Your balance follows once it is final.',
  });
});

test.each([
  ['is declined', { eth_requestAccounts: fails(4001) }, /You declined the request in Fox/],
  ['has a prompt open', { eth_requestAccounts: fails(-32002) }, /already waiting in Fox/],
  ['is locked', { eth_requestAccounts: [] }, /Unlock Fox/],
  ['holds too little', { eth_call: '0xf4240' }, /only 1 GLOW in Fox/],
  ['is on another chain with the same id', { eth_getCode: '0x' }, /Switch Fox to Testnet/],
  [
    'changes network without telling',
    { eth_call: (world) => ((world.chainId = '0x38'), '0xffffffff') },
    /Switch Fox to Testnet/,
  ],
])('nothing is sent when the wallet %s', async (_, answers, message) => {
  const tab = await open(answers);
  await tab.deposit();
  expect(tab.sent()).toEqual([]);
  expect(tab.form('deposit')).toEqual({
    status: 'failed',
    message: expect.stringMatching(message),
  });
  expect(tab.modal()).toBeUndefined();
});

test('a withdrawal whose answer was lost is shown as made, and the next is a new one', async () => {
  const tab = await open();
  const withdraw = () =>
    tab.send(
      actions.withdrawalSubmitted({
        asset: 'token',
        address: ACCOUNT,
        amount: '30000.000000011117116443',
      }),
    );
  const answers = [unreachable, { data: { state: 'queued' } }];
  tab.server.on('POST /api/attempts/settle', { data: { made: true } });
  tab.server.on('POST /api/wallet/withdrawals', () => answers.shift());
  await withdraw();
  expect([tab.form('withdrawal').message, tab.modal()]).toEqual([
    expect.stringContaining('Withdrawing 30000.000000011117116443 GLOW'),
    undefined,
  ]);
  tab.server.on('POST /api/wallet/withdrawals', refusal(402, 402001, 'You have 0 GLOW.'));
  await withdraw();
  expect(tab.form('withdrawal')).toEqual({ status: 'failed', message: 'You have 0 GLOW.' });
  const keys = tab.server
    .calls('POST /api/wallet/withdrawals')
    .map(({ headers }) => headers['idempotency-key']);
  expect(keys.map((key) => key === keys[0])).toEqual([true, true, false]);
});

async function buyFromWallet() {
  const tab = await open();
  tab.server.on('POST /api/buytoken/quote', { data: { _id: 'q1', title: '500 GLOW', wei: '255' } });
  tab.server.on('POST /api/buytoken', { data: { status: 'paid', tokenUnits: '500' } });
  await tab.send(visitBegan({ quoted: null, returning: null }));
  await tab.send(
    paymentAsked({
      method: 'bnb',
      fromWallet: true,
      sale: { url: '/api/buytoken', names: { cents: 2500 } },
    }),
  );
  await tab.endModal('success');
  await tab.advance(5000);
  expect(tab.sent()).toEqual([{ from: ACCOUNT, to: DEPOSIT, chainId: '0x61', value: '0xff' }]);
  expect(tab.server.calls('POST /api/buytoken')).toEqual([]);
  return tab;
}

test('tokens are bought at the quote once the wallet’s BNB has arrived', async () => {
  const tab = await buyFromWallet();
  tab.world.wei = '255';
  await tab.advance(1000);
  expect(tab.server.calls('POST /api/buytoken')).toMatchObject([
    { body: { method: 'bnb', quoteId: 'q1' } },
  ]);
  expect(tab.state(checkoutFeature).stage).toBe('done');
});

test('a buyer who stops waiting is told where the BNB is', async () => {
  const tab = await buyFromWallet();
  await tab.endModal('skip');
  expect(tab.state(checkoutFeature).submission).toMatchObject({
    status: 'failed',
    message: expect.stringMatching(/on its way to your balance/),
  });
});
