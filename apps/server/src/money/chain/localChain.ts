import { TOKEN_DECIMALS } from '@houselights/contracts/money';
import type { Site } from '@houselights/contracts/site';
import { getBytes, getCreateAddress, hexlify, parseEther, toQuantity, Wallet } from 'ethers';
import type { JsonRpcProvider, TransactionResponse } from 'ethers';
import { existsSync, mkdirSync, readFileSync } from 'node:fs';
import { rename, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { setTimeout as pause } from 'node:timers/promises';
import { gunzipSync } from 'node:zlib';
import { FolderInUse, lockDataFolder, oneAtATime, type Platform } from '../../platform/platform';
import { startAnvil, type Anvil } from './anvil';
import { openRpc } from './rpc';
import { callFor, deployToken, type Payment } from './token';

/** The demo's own chain, kept in the data folder. */
export interface LocalChain {
  tokenAddress: string;
  /** Null until it has started. */
  url(): string | null;
  /** Starts it, or starts it again from its last save if it has died. */
  connect(): Promise<JsonRpcProvider>;
  /** Nothing may be booked from a block before that block is saved. */
  save(): Promise<void>;
  /** Pays from the faucet, which holds the token's supply, and gives the transaction's hash. */
  give(payment: Payment): Promise<string>;
  close(): Promise<void>;
}

const SUPPLY_TOKENS = 10n ** 12n;
const FAUCET_WEI = parseEther('1000000');
const MINING = { checks: 400, everyMs: 25 };

async function mined(rpc: JsonRpcProvider, { hash }: TransactionResponse): Promise<string> {
  for (let check = 0; check < MINING.checks; check += 1) {
    if (await rpc.getTransactionReceipt(hash)) return hash;
    await pause(MINING.everyMs);
  }
  throw new Error('The demo’s chain is not mining.');
}

export function createLocalChain(
  { config, key }: Platform,
  site: Site,
  chainId: number,
): LocalChain {
  const folder = join(config.dataDir, 'chain');
  const files = { state: join(folder, 'state.json'), port: join(folder, 'port') };
  const faucet = new Wallet(hexlify(key.withOld('faucet').at(-1) ?? key('faucet')));
  const tokenAddress = getCreateAddress({ from: faucet.address, nonce: 0 });
  const urlOf = ({ port }: Anvil): string => `http://127.0.0.1:${port}`;
  let current: { anvil: Anvil; rpc: JsonRpcProvider } | undefined;
  let unlock: (() => void) | undefined;
  let savedHash: string | null | undefined;
  let turn: Promise<unknown> = Promise.resolve();

  function inTurn<T>(work: () => Promise<T>): Promise<T> {
    const result = turn.then(work);
    turn = result.catch(() => undefined);
    return result;
  }

  // anvil's own state file is left empty by a kill during its dump, so this one is renamed into place.
  const save = oneAtATime(async () => {
    if (!current) return;
    const { rpc } = current;
    const hash = (await rpc.getBlock('latest'))?.hash;
    if (hash === savedHash) return;
    const state = gunzipSync(getBytes((await rpc.send('anvil_dumpState', [])) as string));
    const partial = `${files.state}.${unlock ? 'new' : process.pid}`;
    await writeFile(partial, state, { flush: true });
    await rename(partial, files.state);
    savedHash = hash;
  });

  async function running(): Promise<JsonRpcProvider> {
    if (current?.anvil.running()) return current.rpc;
    mkdirSync(folder, { recursive: true });
    const saved = existsSync(files.state) ? files.state : undefined;
    // An external wallet remembers the address, so the last port is tried first.
    const lastPort = existsSync(files.port) ? Number(readFileSync(files.port, 'utf8')) : 0;
    try {
      unlock ??= await lockDataFolder(folder);
    } catch (error) {
      if (!(error instanceof FolderInUse)) throw error;
      // Another process of this demo runs the chain. Each use asks again, in case that one has ended.
      const borrowed = { port: lastPort, running: () => false, stop: () => Promise.resolve() };
      return (current = { anvil: borrowed, rpc: current?.rpc ?? openRpc(urlOf(borrowed), chainId) })
        .rpc;
    }
    current?.rpc.destroy();
    const anvil = await startAnvil(chainId, lastPort, saved).catch(() =>
      startAnvil(chainId, 0, saved),
    );
    const rpc = openRpc(urlOf(anvil), chainId);
    current = { anvil, rpc };
    await writeFile(files.port, String(anvil.port));
    if ((await rpc.getCode(tokenAddress)) === '0x') {
      await rpc.send('anvil_setBalance', [faucet.address, toQuantity(FAUCET_WEI)]);
      const token = { name: site.name, symbol: site.tokenSymbol, decimals: TOKEN_DECIMALS };
      await mined(
        rpc,
        await deployToken(faucet.connect(rpc), {
          ...token,
          supply: SUPPLY_TOKENS,
          holder: faucet.address,
        }),
      );
    }
    return rpc;
  }

  return {
    tokenAddress,
    save,
    url: () => (current ? urlOf(current.anvil) : null),
    connect: () => inTurn(running),
    give: (payment) =>
      inTurn(async () => {
        const rpc = await running();
        const call = callFor({ tokenAddress, tokenDecimals: TOKEN_DECIMALS }, payment);
        const hash = await mined(rpc, await faucet.connect(rpc).sendTransaction(call));
        await save();
        return hash;
      }),
    close: () =>
      inTurn(async () => {
        // Ctrl-C may have ended anvil first. What the books rest on is saved already.
        if (unlock) await save().catch(() => undefined);
        current?.rpc.destroy();
        await current?.anvil.stop();
        unlock?.();
        current = unlock = undefined;
      }),
  };
}
