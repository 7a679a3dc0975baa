import { amountUnits, type ChainAsset } from '@houselights/contracts/chain';
import { eq } from 'drizzle-orm';
import {
  getCreateAddress,
  parseEther,
  toQuantity,
  Wallet,
  type JsonRpcProvider,
  type Signer,
} from 'ethers';
import type { LightMyRequestResponse } from 'fastify';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { json } from 'node:stream/consumers';
import { setTimeout as pause } from 'node:timers/promises';
import { startAnvil } from '../money/chain/anvil';
import { keysFromMnemonic, newMnemonic, type SigningKeys } from '../money/chain/keys';
import { openRpc } from '../money/chain/rpc';
import { chainTransfers } from '../money/chain/tables';
import { callFor, deployToken, holdingsAt, type Holding, type Token } from '../money/chain/token';
import { mailTo } from './accounts';
import { startTestSite, type TestSite } from './site';
import type { TestUser } from './users';

export interface RpcCall {
  method: string;
  params: unknown[];
}

export interface TestChain {
  /** Straight to the node. */
  rpc: JsonRpcProvider;
  token: Token;
  keys: SigningKeys;
  /** Somebody outside the site, who holds the token's supply. */
  outsider: Signer;
  /** The settings of a site on this chain, which reach it through `between`. */
  env: Record<string, string>;
  /** Stands between the site and the node. It may answer, throw a node's error, or pass the call on. */
  between(call: RpcCall, passOn: () => Promise<unknown>): Promise<unknown> | unknown;
  /** Pays, and gives the hash once it is in a block. */
  pay(recipient: string, amount: string, asset?: ChainAsset, from?: Signer): Promise<string>;
  holding(address: string): Promise<Holding>;
  mine(blocks?: number): Promise<void>;
  close(): Promise<void>;
}

export const newAddress = (): string => Wallet.createRandom().address;

export async function until(condition: () => Promise<unknown> | unknown): Promise<void> {
  while (!(await condition())) await pause(10);
}

/** A chain that mines only when told to, with a token of these decimals. A block is final under one more. */
export async function startTestChain(tokenDecimals: number): Promise<TestChain> {
  const anvil = await startAnvil(97, 0);
  const nodeUrl = `http://127.0.0.1:${anvil.port}`;
  const rpc = openRpc(nodeUrl, 97);
  const outsider = Wallet.createRandom(rpc);
  const mnemonic = newMnemonic();
  const mine = async (blocks = 1): Promise<void> => void (await rpc.send('anvil_mine', [blocks]));
  await rpc.send('evm_setAutomine', [false]);
  await rpc.send('anvil_setBalance', [outsider.address, toQuantity(parseEther('100000'))]);
  const made = {
    name: 'Test',
    symbol: 'GLOW',
    decimals: tokenDecimals,
    supply: 10n ** 9n,
    holder: outsider.address,
  };
  const token = {
    tokenDecimals,
    tokenAddress: getCreateAddress(await deployToken(outsider, made)),
  };
  await mine(2);

  let lastPayment: Promise<{ hash: string }> | undefined;

  const relay = createServer((request, response) => {
    void json(request).then(async (body) => {
      const passOn = async (): Promise<unknown> => {
        const init = {
          method: 'POST',
          headers: { 'content-type': 'application/json' },
          body: JSON.stringify(body),
        };
        const { result, error } = (await (await fetch(nodeUrl, init)).json()) as {
          result: unknown;
          error?: Error;
        };
        if (error) throw Object.assign(new Error(), error);
        return result;
      };
      const { id } = body as { id: number };
      const answer = await (async () => ({
        result: await chain.between(body as RpcCall, passOn),
      }))().catch((error: Error) => ({
        error: { code: -32000, ...error, message: error.message },
      }));
      response
        .setHeader('content-type', 'application/json')
        .end(JSON.stringify({ jsonrpc: '2.0', id, ...answer }));
    });
  });
  await new Promise<void>((listening) => relay.listen(0, '127.0.0.1', listening));

  const chain: TestChain = {
    rpc,
    token,
    outsider,
    mine,
    keys: keysFromMnemonic(mnemonic),
    env: {
      CHAIN_RPC_URL: `http://127.0.0.1:${(relay.address() as AddressInfo).port}`,
      CHAIN_ID: '97',
      CHAIN_CONFIRMATIONS: '2',
      TOKEN_ADDRESS: token.tokenAddress,
      WALLET_MNEMONIC: mnemonic,
    },
    between: (_call, passOn) => passOn(),
    async pay(recipient, amount, asset = 'token', from = outsider) {
      const call = callFor(token, { asset, recipient, amount: amountUnits(amount) });
      // In turn, or two would take one nonce.
      const { hash } = await (lastPayment = Promise.resolve(lastPayment).then(() =>
        from.sendTransaction(call),
      ));
      await mine();
      return hash;
    },
    holding: async (address) =>
      (await holdingsAt(rpc, token, [{ address }], await rpc.getBlockNumber()))[0]?.[1] as Holding,
    async close() {
      relay.close().closeAllConnections();
      rpc.destroy();
      await anvil.stop();
    },
  };
  return chain;
}

export const catchUp = async ({ chain }: TestSite): Promise<void> =>
  (await chain.connection()).catchUp();

/** Mines, and runs the worker, until nothing of the site's is under way. */
export async function settle(site: TestSite, chain: TestChain): Promise<void> {
  do {
    await chain.mine(2);
    await catchUp(site);
  } while ((await site.platform.db.$count(chainTransfers, eq(chainTransfers.state, 'open'))) > 0);
}

/** A site on the chain, with gas in its treasury. Its worker runs only in `catchUp` and `settle`. */
export async function startSiteOn(
  chain: TestChain,
  env: Record<string, string> = {},
): Promise<TestSite> {
  const site = await startTestSite({ ...chain.env, ...env });
  await chain.pay(chain.keys.treasury.address, '5', 'bnb');
  await settle(site, chain);
  return site;
}

export async function depositAddress(site: TestSite, as: TestUser): Promise<string> {
  return (await site.call('GET', '/api/user/me', { as })).json().data.BSCWalletAddress;
}

/** Makes a call, and again with the mailed code if it asks for one. */
export async function withMailedCode(
  site: TestSite,
  user: TestUser,
  attempt: (proof: object) => Promise<LightMyRequestResponse>,
): Promise<LightMyRequestResponse> {
  const first = await attempt({});
  const reqId: unknown = first.json().twoFADetails?.reqId;
  if (!reqId) return first;
  // A receipt may have come since.
  const mails = (await mailTo(site, user.email)).map(({ text }) => text).join('\n');
  return attempt({ reqId, OTP: /^\d{6}$/m.exec(mails)?.[0] });
}

export function withdraw(
  site: TestSite,
  as: TestUser,
  body: object,
  key: string = crypto.randomUUID(),
): Promise<LightMyRequestResponse> {
  const headers = { 'idempotency-key': key };
  return withMailedCode(site, as, (proof) =>
    site.call('POST', '/api/wallet/withdrawals', {
      as,
      headers,
      body: { asset: 'token', ...body, ...proof },
    }),
  );
}

/** The user's statement, newest first. */
export async function statement(
  site: TestSite,
  as: TestUser,
): Promise<Record<string, string | null>[]> {
  return (await site.call('GET', '/api/transactions', { as })).json().data;
}
