import type { Gender, TwoFactorProvider } from './accounts';
import type { BillingValues } from './schemas/billing';

/** What the pages of My Account show and edit. */
export interface AccountDetails {
  profile: {
    email: string;
    userName: string;
    firstName: string;
    lastName: string;
    gender: Gender | null;
    /** `YYYY-MM-DD`. */
    birthDate: string | null;
  };
  /** A new address that still has to be confirmed. */
  pendingEmail: string | null;
  /** False for an account that signs in only by mail or through a social provider. */
  hasPassword: boolean;
  addresses: BillingValues | null;
  /** Sent back as `version`, it keeps a stale page from overwriting newer addresses. */
  addressesVersion?: string;
  twoFactor: { provider: TwoFactorProvider; backupCodesLeft: number } | null;
}
