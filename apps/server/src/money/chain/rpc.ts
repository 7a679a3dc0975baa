import { FetchRequest, JsonRpcProvider, Network } from 'ethers';
import { StartupError } from '../../platform/platform';

const TIMEOUT_MS = 15_000;

export function openRpc(url: string, chainId: number): JsonRpcProvider {
  const request = new FetchRequest(url);
  request.timeout = TIMEOUT_MS;
  request.setThrottleParams({ maxAttempts: 2 });
  const network = new Network('chain', chainId);
  // The cache would repeat a nonce, and public nodes refuse batches.
  return new JsonRpcProvider(request, network, {
    staticNetwork: network,
    cacheTimeout: -1,
    batchMaxCount: 1,
  });
}

/** Few enough for a provider's limit on calls in a second. */
export const CALLS_AT_ONCE = 10;

export const inGroups = <T>(all: T[], size: number): T[][] =>
  Array.from({ length: Math.ceil(all.length / size) }, (_, at) =>
    all.slice(at * size, (at + 1) * size),
  );

/** Makes a call for each, several at once, and gives the answers in order. */
export async function callEach<T, R>(all: T[], call: (one: T) => Promise<R>): Promise<R[]> {
  const answers: R[] = [];
  for (const group of inGroups(all, CALLS_AT_ONCE))
    answers.push(...(await Promise.all(group.map(call))));
  return answers;
}

export async function requireChain(rpc: JsonRpcProvider, chainId: number): Promise<void> {
  const found = Number(await rpc.send('eth_chainId', []));
  if (found !== chainId) {
    throw new StartupError(`CHAIN_RPC_URL serves chain ${found}, but CHAIN_ID is ${chainId}.`);
  }
}

/** The newest block that counts as final. */
export async function finalBlock(
  rpc: JsonRpcProvider,
  confirmations: number | undefined,
): Promise<number> {
  if (confirmations) return Math.max(0, (await rpc.getBlockNumber()) - confirmations + 1);
  const block = await rpc.getBlock('finalized');
  if (!block)
    throw new StartupError('The chain names no finalized block. Set CHAIN_CONFIRMATIONS.');
  return block.number;
}

interface RpcFailure {
  message?: string;
  shortMessage?: string;
  error?: { message?: string };
  info?: { error?: { message?: string } };
  cause?: RpcFailure;
}

/** The cause alone: the library's full message holds the node's address, often with a key in it. */
export function reasonOf(error: unknown): string {
  const failure = error as RpcFailure;
  return (
    failure.info?.error?.message ??
    failure.error?.message ??
    failure.shortMessage ??
    (failure.cause ?? failure).message ??
    'unknown'
  );
}
