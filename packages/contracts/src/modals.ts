import type { TwoFactorProvider } from './accounts';
import type { WalletStep } from './chain';
import type { Instant } from './api';
import type { Charge } from './checkout';
import type { Ending } from './live';

/** How a queued modal ended: acknowledged, confirmed, declined or dismissed. */
export type ModalOutcome = 'resolved' | 'success' | 'reject' | 'skip';

/** What a flow asks to have shown. */
export type ModalRequest =
  | { kind: 'needAuth'; props?: undefined }
  | { kind: 'needSubscribe'; props?: undefined }
  | { kind: 'signOut'; props?: { guestEmail: string } | undefined }
  | { kind: 'commentDelete'; props?: { replies: number } }
  | { kind: 'stopLive'; props: Ending & { title: string } }
  | { kind: 'reminder'; props: { change: 'added' | 'removed'; title: string } }
  | { kind: 'cancelSubscription'; props?: undefined }
  | {
      kind: 'paymentConfirm';
      props: { title: string; charge: Charge; recurring: string | null; startsAt: Instant | null };
    }
  | { kind: 'inaccessible'; props: { what: string } }
  | { kind: 'notification'; props: { title?: string; message: string } }
  | { kind: 'externalWallet'; props: WalletStep }
  | { kind: 'report'; props: { subject: 'comment' | 'item' } }
  | { kind: 'twoFactor'; props: { provider: TwoFactorProvider; purpose?: string } }
  | { kind: 'socialConnecting'; props?: undefined };

export interface Toast {
  id: string;
  tone: 'success' | 'error' | 'info';
  message: string;
}
