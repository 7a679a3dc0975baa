import type { ExternalWallet } from '@houselights/contracts/accounts';
import { phrase, t } from '@houselights/contracts/i18n';
import type { CodeProof } from '@houselights/contracts/signIn';
import type { Site } from '@houselights/contracts/site';
import { and, eq, gt } from 'drizzle-orm';
import { refuse } from '../../platform/http';
import type { Db, Platform } from '../../platform/platform';
import { randomCode } from '../../platform/secrets';
import type { Codes } from '../../accounts/twoFactor';
import { lockUser } from '../../accounts/users';
import { checksummed } from './addresses';
import { linkedWallets, walletChallenges } from './tables';

const CHALLENGE_MS = 10 * 60 * 1000;
const MAX_WALLETS = 10;
const NONCE_LENGTH = 20;

export function walletsOf(db: Db, userId: string): Promise<ExternalWallet[]> {
  return db
    .select({ _id: linkedWallets.id, address: linkedWallets.address })
    .from(linkedWallets)
    .where(eq(linkedWallets.userId, userId))
    .orderBy(linkedWallets.createdAt, linkedWallets.address);
}

export interface Links {
  /** An EIP-4361 message for the wallet to sign. It replaces the user's last one. */
  challenge(userId: string, address: string, chainId: number): Promise<string>;
  link(userId: string, signature: string, proof: CodeProof): Promise<void>;
  unlink(userId: string, id: string): Promise<void>;
}

async function signerOf(message: string, signature: string): Promise<string | null> {
  const { verifyMessage } = await import('ethers');
  try {
    return verifyMessage(message, signature);
  } catch {
    return null;
  }
}

export function createLinks({ db, now }: Platform, site: Site, codes: Codes): Links {
  return {
    async challenge(userId, given, chainId) {
      const address = await checksummed(given);
      const linked = await walletsOf(db, userId);
      if (linked.some((wallet) => wallet.address === address)) {
        throw refuse.conflict(
          t('This wallet is linked already. To add another, switch accounts in your wallet first.'),
        );
      }
      if (linked.length >= MAX_WALLETS)
        throw refuse.conflict(
          t('You can link {most, plural, one {# wallet} other {# wallets}}. Unlink one first.', {
            most: MAX_WALLETS,
          }),
        );
      const expiresAt = new Date(now().getTime() + CHALLENGE_MS);
      // On demand, as it loads ethers.
      const { SiweMessage } = await import('siwe');
      const message = new SiweMessage({
        domain: new URL(site.url).host,
        address,
        // The standard allows only ASCII here, which the site's name need not be.
        statement: 'Link this wallet to your account. Signing costs nothing and moves no funds.',
        uri: site.url,
        version: '1',
        chainId,
        nonce: randomCode(NONCE_LENGTH),
        issuedAt: now().toISOString(),
        expirationTime: expiresAt.toISOString(),
      }).prepareMessage();
      const set = { address, message, expiresAt };
      await db
        .insert(walletChallenges)
        .values({ userId, ...set })
        .onConflictDoUpdate({ target: walletChallenges.userId, set });
      return message;
    },

    async link(userId, signature, proof) {
      const lapsed = refuse.conflict(t('The request to link has lapsed. Start again.'));
      const own = eq(walletChallenges.userId, userId);
      const [challenge] = await db
        .select()
        .from(walletChallenges)
        .where(and(own, gt(walletChallenges.expiresAt, now())));
      if (!challenge) throw lapsed;
      const { address, message } = challenge;
      if ((await signerOf(message, signature)) !== address) {
        throw refuse.invalid(
          t('The signature is not from this wallet. Contract wallets cannot be linked.'),
        );
      }
      await codes.demand(
        {
          userId,
          subject: 'CONFIRM_PAYMENT',
          purpose: phrase('Link the wallet {address}', { address }),
          always: true,
        },
        proof,
      );
      await db.transaction(async (tx) => {
        await lockUser(tx, userId);
        const spent = await tx
          .delete(walletChallenges)
          .where(and(own, eq(walletChallenges.message, message)))
          .returning();
        if (spent.length === 0) throw lapsed;
        await tx
          .insert(linkedWallets)
          .values({ userId, address, createdAt: now() })
          .onConflictDoNothing();
      });
    },

    async unlink(userId, id) {
      const gone = await db
        .delete(linkedWallets)
        .where(and(eq(linkedWallets.id, id), eq(linkedWallets.userId, userId)))
        .returning();
      if (gone.length === 0) throw refuse.notFound(t('The wallet was not found.'));
    },
  };
}
