import { TOKEN_DECIMALS } from '@houselights/contracts/money';
import { getCreateAddress, isAddress, isError } from 'ethers';
import { StartupError, type Config } from '../../platform/platform';
import { readSite } from '../../platform/site';
import { addressesOf, keysFromMnemonic, newMnemonic, publicKeyOf } from './keys';
import { finalBlock, openRpc, reasonOf, requireChain } from './rpc';
import { readChainSettings } from './settings';
import { deployToken, holdingsAt, readDecimals, requireToken } from './token';

export interface DeployOptions {
  supply: string;
  name?: string;
  holder?: string;
}

const DEPLOY_WAIT_MS = 5 * 60 * 1000;

/** The settings and the treasury of the site's recovery phrase, or of a new one if it has none. */
export function describeKeys(config: Config): string[] {
  const { mnemonic } = readChainSettings(config);
  const phrase = mnemonic ?? newMnemonic();
  const { publicKey, treasury } = keysFromMnemonic(phrase);
  const secret = [
    '# For the worker only. Whoever has it has all the funds; without it they are lost.',
    `WALLET_MNEMONIC="${phrase}"`,
  ];
  return [
    ...(mnemonic ? [] : secret),
    '# For API processes.',
    `WALLET_XPUB=${publicKey}`,
    `# The treasury, to which you send tokens for the float and BNB for gas: ${treasury.address}`,
  ];
}

/** Deploys the token from the treasury, and gives its address. */
export async function deploySiteToken(
  config: Config,
  options: DeployOptions,
  report: (line: string) => void,
): Promise<string> {
  const { rpcUrl, chainId, mnemonic, tokenAddress } = readChainSettings(config);
  if (!rpcUrl || !mnemonic)
    throw new StartupError('Set CHAIN_RPC_URL, CHAIN_ID and WALLET_MNEMONIC first.');
  if (tokenAddress)
    throw new StartupError(`This site has a token already: TOKEN_ADDRESS is ${tokenAddress}.`);
  if (!/^[1-9]\d{0,17}$/.test(options.supply))
    throw new StartupError('--supply must be a whole number of tokens, in digits only.');
  const { treasury } = keysFromMnemonic(mnemonic);
  const site = readSite(config);
  const { name = site.name, holder = treasury.address } = options;
  if (!isAddress(holder))
    throw new StartupError('--holder must be an address with a correct checksum.');
  const rpc = openRpc(rpcUrl, chainId);
  try {
    await requireChain(rpc, chainId);
    const token = {
      name,
      symbol: site.tokenSymbol,
      decimals: TOKEN_DECIMALS,
      supply: BigInt(options.supply),
      holder,
    };
    const sent = await deployToken(treasury.connect(rpc), token);
    report(`Sent ${sent.hash}. Waiting for a block…`);
    await sent.wait(1, DEPLOY_WAIT_MS);
    return getCreateAddress(sent);
  } catch (error) {
    const unfunded =
      isError(error, 'INSUFFICIENT_FUNDS') || /insufficient funds|allowance/i.test(reasonOf(error));
    throw new StartupError(
      unfunded
        ? `The treasury has too little BNB for gas. Send some to ${treasury.address}.`
        : `The token was not deployed: ${reasonOf(error)}`,
    );
  } finally {
    rpc.destroy();
  }
}

/** What is wrong with the chain's settings, each with its mend. */
export async function checkChain(config: Config): Promise<string[]> {
  const { rpcUrl, chainId, tokenAddress, mnemonic, publicKey, confirmations } =
    readChainSettings(config);
  if (!rpcUrl) return [];
  const rpc = openRpc(rpcUrl, chainId);
  try {
    const keys = mnemonic ? keysFromMnemonic(mnemonic) : undefined;
    addressesOf(publicKeyOf(keys, publicKey));
    await requireChain(rpc, chainId);
    const token = { tokenAddress: requireToken(tokenAddress).toLowerCase(), tokenDecimals: 0 };
    token.tokenDecimals = await readDecimals(rpc, token.tokenAddress);
    const [treasury] = await holdingsAt(
      rpc,
      token,
      keys ? [keys.treasury] : [],
      await finalBlock(rpc, confirmations),
    );
    return treasury?.[1].bnb === 0n
      ? [`The treasury has no BNB for gas. Send some to ${treasury[0].address}.`]
      : [];
  } catch (error) {
    if (error instanceof StartupError) return [error.message];
    return [`The node did not answer (${reasonOf(error)}). Check CHAIN_RPC_URL.`];
  } finally {
    rpc.destroy();
  }
}
