import type { BrowserContext, Page } from '@playwright/test';
import { getBytes, JsonRpcProvider, parseEther, toQuantity, Wallet } from 'ethers';
import { logInAsNewUser } from './support/accounts';
import { enterMailedCode } from './support/codes';
import { expect, test } from './support/test';

/** A wallet extension that starts on another network, and signs for real on the demo's chain. */
async function injectWallet(context: BrowserContext) {
  const key = Wallet.createRandom();
  const state = { address: key.address, declines: false, rpc: null as JsonRpcProvider | null };
  async function answer(method: string, params) {
    const { rpc } = state;
    if (state.declines) return { error: { code: 4001, message: 'User rejected the request.' } };
    if (method === 'eth_requestAccounts') return { result: [key.address.toLowerCase()] };
    if (method === 'wallet_addEthereumChain') {
      state.rpc = new JsonRpcProvider(params[0].rpcUrls[0], Number(params[0].chainId), {
        staticNetwork: true,
        cacheTimeout: -1,
      });
      await state.rpc.send('anvil_setBalance', [key.address, toQuantity(parseEther('1'))]);
      return { result: null };
    }
    if (!rpc) return method === 'eth_chainId' ? { result: '0x1' } : { error: { code: 4902 } };
    if (method === 'personal_sign') return { result: await key.signMessage(getBytes(params[0])) };
    if (method !== 'eth_sendTransaction') return { result: await rpc.send(method, params) };
    return { result: (await key.connect(rpc).sendTransaction(params[0])).hash };
  }
  await context.exposeFunction('askTestWallet', answer);
  await context.addInitScript(() => {
    const provider = {
      async request({ method, params }) {
        const { result, error } = await window['askTestWallet'](method, params);
        if (error) throw error;
        return result;
      },
    };
    const detail = {
      provider,
      info: { uuid: 'test', name: 'Test Wallet', icon: '', rdns: 'test' },
    };
    addEventListener('eip6963:requestProvider', () =>
      dispatchEvent(new CustomEvent('eip6963:announceProvider', { detail })),
    );
  });
  return state;
}

const press = (page: Page, name: string | RegExp) =>
  page.getByRole('button', { name, exact: true }).click();

test('a fan links a wallet, deposits, buys tokens with BNB and withdraws', async ({
  faults,
  page,
  context,
}) => {
  const wallet = await injectWallet(context);
  const { email, BSCTokens: gift, headers } = await logInAsNewUser(context);
  const balance = page.getByRole('region', { name: 'Balance' });
  const hasTokens = (coins: number) =>
    expect(balance).toContainText(`${(gift + coins).toLocaleString('en-US')}.00`);
  await page.goto('/user/wallet-info');
  await press(page, 'Get 500 GLOW');
  await hasTokens(500);

  wallet.declines = true;
  await press(page, 'Link a wallet');
  await expect(page.getByText('You declined the request in Test Wallet.')).toBeVisible();
  wallet.declines = false;
  await press(page, 'Link a wallet');
  await enterMailedCode(page, email);
  await expect(page.getByTitle(wallet.address)).toHaveAttribute(
    'href',
    `https://testnet.bscscan.com/address/${wallet.address}`,
  );

  await press(page, /^Use 0x/);
  await page.getByLabel('Amount to withdraw').fill('300');
  await press(page, 'Withdraw');
  await expect(page.getByRole('dialog')).toContainText(`Withdraw 300 GLOW to ${wallet.address}`);
  // The money leaves, and a proxy answers in the server's place.
  await page.route(
    '**/api/wallet/withdrawals',
    (route) => route.fetch().then(() => route.fulfill({ status: 504 })),
    { times: 1 },
  );
  await enterMailedCode(page, email);
  await expect(page.getByText('Withdrawing 300 GLOW')).toBeVisible();
  expect(faults.splice(0)).toEqual([expect.stringMatching('504')]);
  await hasTokens(200);
  const { network } = (await (await page.request.get('/api/wallet', { headers })).json()).data;
  const balanceOf = {
    to: network.tokenAddress,
    data: `0x70a08231${wallet.address.slice(2).padStart(64, '0')}`,
  };
  await expect.poll(async () => BigInt(await wallet.rpc.call(balanceOf))).toBe(parseEther('300'));

  await page.getByLabel('Amount to deposit').fill('120');
  await press(page, 'Deposit');
  await hasTokens(320);

  await balance.getByRole('link', { name: 'Buy GLOW' }).click();
  await page.getByRole('radio', { name: /External wallet/ }).check();
  await press(page, 'Buy GLOW');
  await press(page, 'Pay now');
  await expect(page.getByText('500.00 GLOW added')).toBeVisible();
  expect(await wallet.rpc.getBalance(wallet.address)).toBeLessThan(parseEther('0.959'));

  await page.goto('/transactions');
  await expect(page.getByText(`Sent to ${wallet.address.slice(0, 6)}`)).toBeVisible();
  await expect(page.getByText('Received at your deposit address')).toHaveCount(3);
  wallet.rpc.destroy();
});
