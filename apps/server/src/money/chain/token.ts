import { chainStep, type ChainAsset } from '@houselights/contracts/chain';
import { TOKEN_DECIMALS } from '@houselights/contracts/money';
import { AbiCoder, concat, Interface } from 'ethers';
import type { JsonRpcProvider, Signer, TransactionReceipt, TransactionResponse } from 'ethers';
import { StartupError } from '../../platform/platform';
import { BYTECODE } from './bytecode';
import { callEach, inGroups } from './rpc';

export const BEP20 = new Interface([
  'function decimals() view returns (uint8)',
  'function balanceOf(address) view returns (uint256)',
  'function transfer(address, uint256) returns (bool)',
  'event Transfer(address indexed, address indexed, uint256)',
]);

export interface Token {
  tokenAddress: string;
  tokenDecimals: number;
}

/** In the ledger's units. */
export type Holding = Record<ChainAsset, bigint>;

/** An answer of this many stays under the chain's limit on the size of a contract. */
export const HOLDERS_PER_CALL = 250;

const coder = AbiCoder.defaultAbiCoder();

/** What each address held at the end of a block. */
export async function holdingsAt<Holder extends { address: string }>(
  rpc: JsonRpcProvider,
  { tokenAddress, tokenDecimals }: Token,
  holders: Holder[],
  blockTag: number,
): Promise<[Holder, Holding][]> {
  const step = chainStep('token', tokenDecimals);
  const batches = await callEach(inGroups(holders, HOLDERS_PER_CALL), async (batch) => {
    const given = coder.encode(
      ['address', 'address[]'],
      [tokenAddress, batch.map(({ address }) => address)],
    );
    const answer = await rpc.call({ data: concat([BYTECODE.Balances, given]), blockTag });
    // The library's `dataSlice` would parse the whole answer again for each word.
    const word = (at: number): bigint =>
      BigInt(`0x${answer.slice(2 + at * 64, 2 + (at + 1) * 64)}`);
    return batch.map((holder, at): [Holder, Holding] => [
      holder,
      { token: word(2 * at) * step, bnb: word(2 * at + 1) },
    ]);
  });
  return batches.flat();
}

export async function readDecimals(rpc: JsonRpcProvider, tokenAddress: string): Promise<number> {
  if ((await rpc.getCode(tokenAddress)) === '0x') {
    throw new StartupError(`This chain has no contract at TOKEN_ADDRESS, ${tokenAddress}.`);
  }
  const decimals = Number(
    await rpc.call({ to: tokenAddress, data: BEP20.encodeFunctionData('decimals') }),
  );
  if (!(decimals <= TOKEN_DECIMALS)) {
    throw new StartupError(
      `The token must have at most ${TOKEN_DECIMALS} decimals, and it has ${decimals}.`,
    );
  }
  return decimals;
}

export interface Payment {
  asset: ChainAsset;
  recipient: string;
  /** In the ledger's units. */
  amount: bigint;
}

/** The transaction fields that make a payment. */
export function callFor(
  token: Token,
  { asset, recipient, amount }: Payment,
): { to: string; value: bigint; data: string } {
  if (asset === 'bnb') return { to: recipient, value: amount, data: '0x' };
  const units = amount / chainStep(asset, token.tokenDecimals);
  return {
    to: token.tokenAddress,
    value: 0n,
    data: BEP20.encodeFunctionData('transfer', [recipient, units]),
  };
}

/** Some tokens answer false where others revert, so a token transfer must also have left its event. */
export function paid(
  { tokenAddress }: Token,
  asset: ChainAsset,
  { status, logs }: TransactionReceipt,
): boolean {
  const announced = logs.some(
    (log) => log.address === tokenAddress && BEP20.parseLog(log) !== null,
  );
  return status === 1 && (asset === 'bnb' || announced);
}

export interface NewToken {
  name: string;
  symbol: string;
  decimals: number;
  /** In whole tokens. */
  supply: bigint;
  holder: string;
}

export function deployToken(
  from: Signer,
  { name, symbol, decimals, supply, holder }: NewToken,
): Promise<TransactionResponse> {
  const given = coder.encode(
    ['string', 'string', 'uint8', 'uint256', 'address'],
    [name, symbol, decimals, supply * 10n ** BigInt(decimals), holder],
  );
  return from.sendTransaction({ data: concat([BYTECODE.Token, given]) });
}

export function requireToken(tokenAddress: string | undefined): string {
  if (!tokenAddress)
    throw new StartupError(
      'A chain needs TOKEN_ADDRESS. `houselights token deploy` makes a token.',
    );
  return tokenAddress;
}
