import { amountUnits, readAmount, type ChainAsset } from '@houselights/contracts/chain';
import { readSettings, setting, StartupError, type Config } from '../../platform/platform';
import { findAnvil } from './anvil';

export interface ChainSettings {
  /** `embedded` is the demo's anvil. */
  source: 'none' | 'embedded' | 'rpc';
  /** The demo would have a chain, were anvil built for this machine. */
  lacksAnvil: boolean;
  rpcUrl: string | undefined;
  publicRpcUrl: string | undefined;
  chainId: number;
  tokenAddress: string | undefined;
  mnemonic: string | undefined;
  publicKey: string | undefined;
  /** Unset, the chain's own `finalized` block counts. */
  confirmations: number | undefined;
  /** Between readings while somebody waits, and while nobody does. */
  pollMs: number;
  idlePollMs: number;
  maxGasPriceWei: bigint;
  sweepMinimum: bigint;
  /** Below these, the console warns. */
  low: { float: bigint; gas: bigint };
  rules: Record<ChainAsset, { fee: bigint; minimum: bigint; dailyLimit: bigint }>;
}

const LOCAL_CHAIN_ID = 97;
const GWEI = 10n ** 9n;

const amount = (fallback: string) =>
  setting
    .text()
    .test(
      'amount',
      '${path} must be an amount such as 12.5',
      (value) => 'units' in readAmount(value ?? fallback),
    )
    .default(fallback);

/** A cards-only site has no chain, whatever else is set. */
export function readChainSettings({ env, mode, tokens }: Config): ChainSettings {
  const given = readSettings(tokens ? env : { DEMO_CHAIN: 'false' }, {
    DEMO_CHAIN: setting.flag().default(true),
    CHAIN_RPC_URL: setting.address('https', 'http'),
    CHAIN_PUBLIC_RPC_URL: setting.address('https', 'http'),
    CHAIN_ID: setting.integer(1, 2 ** 31 - 1),
    CHAIN_CONFIRMATIONS: setting.integer(1, 100),
    CHAIN_POLL_MS: setting.integer(100, 30_000).default(2000),
    CHAIN_IDLE_POLL_MS: setting.integer(100, 60_000).default(60_000),
    CHAIN_MAX_GAS_GWEI: setting.integer(1, 10_000).default(20),
    TOKEN_ADDRESS: setting
      .text()
      .matches(/^0x[\da-fA-F]{40}$/, '${path} must be 0x and 40 hexadecimal digits'),
    WALLET_MNEMONIC: setting.text(),
    WALLET_XPUB: setting.text(),
    SWEEP_MINIMUM_TOKENS: amount('20'),
    LOW_FLOAT_TOKENS: amount('10000'),
    LOW_GAS_BNB: amount('0.05'),
    WITHDRAWAL_FEE_TOKENS: amount('0'),
    WITHDRAWAL_MINIMUM_TOKENS: amount('10'),
    WITHDRAWAL_DAILY_TOKENS: amount('100000'),
    WITHDRAWAL_FEE_BNB: amount('0'),
    WITHDRAWAL_MINIMUM_BNB: amount('0.001'),
    WITHDRAWAL_DAILY_BNB: amount('10'),
  });
  const wantsAnvil = !given.CHAIN_RPC_URL && mode === 'demo' && given.DEMO_CHAIN;
  const embedded = wantsAnvil && findAnvil() !== undefined;
  if (given.CHAIN_RPC_URL && !given.CHAIN_ID) {
    throw new StartupError(
      'CHAIN_RPC_URL needs CHAIN_ID: 56 for BNB Smart Chain, 97 for its test network.',
    );
  }
  const rule = (unit: 'TOKENS' | 'BNB'): ChainSettings['rules'][ChainAsset] => ({
    fee: amountUnits(given[`WITHDRAWAL_FEE_${unit}`]),
    minimum: amountUnits(given[`WITHDRAWAL_MINIMUM_${unit}`]),
    dailyLimit: amountUnits(given[`WITHDRAWAL_DAILY_${unit}`]),
  });
  return {
    source: embedded ? 'embedded' : given.CHAIN_RPC_URL ? 'rpc' : 'none',
    lacksAnvil: wantsAnvil && !embedded,
    rpcUrl: given.CHAIN_RPC_URL,
    publicRpcUrl: given.CHAIN_PUBLIC_RPC_URL,
    chainId: (embedded ? undefined : given.CHAIN_ID) ?? LOCAL_CHAIN_ID,
    tokenAddress: given.TOKEN_ADDRESS,
    mnemonic: given.WALLET_MNEMONIC,
    publicKey: given.WALLET_XPUB,
    // anvil mines only on demand, so no later block would come to confirm one.
    confirmations: given.CHAIN_CONFIRMATIONS ?? (embedded ? 1 : undefined),
    pollMs: given.CHAIN_POLL_MS,
    // The demo's own chain costs nothing to ask.
    idlePollMs: embedded ? 0 : given.CHAIN_IDLE_POLL_MS,
    maxGasPriceWei: BigInt(given.CHAIN_MAX_GAS_GWEI) * GWEI,
    sweepMinimum: amountUnits(given.SWEEP_MINIMUM_TOKENS),
    low: { float: amountUnits(given.LOW_FLOAT_TOKENS), gas: amountUnits(given.LOW_GAS_BNB) },
    rules: { token: rule('TOKENS'), bnb: rule('BNB') },
  };
}
