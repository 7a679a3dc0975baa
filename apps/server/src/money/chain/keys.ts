import { HDNodeVoidWallet, HDNodeWallet, Mnemonic, randomBytes } from 'ethers';
import { StartupError } from '../../platform/platform';

const DEPOSITS_PATH = "m/44'/60'/0'/0";
/** Under a hardened account of its own, so that a deposit key and the public key together cannot reveal it. */
const TREASURY_PATH = "m/44'/60'/1'/0/0";

export interface SigningKeys {
  /** The extended public key of the deposit addresses. */
  publicKey: string;
  treasury: HDNodeWallet;
  /** Null names the treasury. */
  signer(keyIndex: number | null): HDNodeWallet;
}

export function keysFromSeed(seed: Uint8Array | string): SigningKeys {
  const root = HDNodeWallet.fromSeed(seed);
  const deposits = root.derivePath(DEPOSITS_PATH);
  const treasury = root.derivePath(TREASURY_PATH);
  return {
    publicKey: deposits.neuter().extendedKey,
    treasury,
    signer: (keyIndex) => (keyIndex === null ? treasury : deposits.deriveChild(keyIndex)),
  };
}

export function keysFromMnemonic(mnemonic: string): SigningKeys {
  if (!Mnemonic.isValidMnemonic(mnemonic)) {
    throw new StartupError(
      'WALLET_MNEMONIC is not a valid recovery phrase. Check each word and their order.',
    );
  }
  return keysFromSeed(Mnemonic.fromPhrase(mnemonic).computeSeed());
}

export const newMnemonic = (): string => Mnemonic.fromEntropy(randomBytes(32)).phrase;

/** Gives the deposit address of each index, with nothing that can sign. */
export function addressesOf(publicKey: string): (keyIndex: number) => string {
  let parent: unknown;
  try {
    parent = HDNodeWallet.fromExtendedKey(publicKey);
  } catch {
    // The library's own message would repeat the value, which may be a secret pasted by mistake.
  }
  if (!(parent instanceof HDNodeVoidWallet)) {
    throw new StartupError(
      'WALLET_XPUB must be an extended public key, as `houselights wallet keys` prints it.',
    );
  }
  return (keyIndex) => parent.deriveChild(keyIndex).address;
}

/** The one public key that the two settings name. */
export function publicKeyOf(keys: SigningKeys | undefined, given: string | undefined): string {
  const publicKey = keys?.publicKey ?? given;
  if (!publicKey) {
    throw new StartupError(
      'A chain needs WALLET_XPUB, or in a worker WALLET_MNEMONIC. `houselights wallet keys` makes both.',
    );
  }
  if (given && given !== publicKey)
    throw new StartupError('WALLET_XPUB does not belong to WALLET_MNEMONIC.');
  return publicKey;
}
