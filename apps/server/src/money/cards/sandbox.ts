import type { CardGateway } from './gateway';

const PREFIX = 'sandbox_';
const ACCOUNT_PAGE = '/studio/payouts/sandbox';

export const sandboxId = (name: string): string => PREFIX + name;

/** A demo's data may be restored into a real site, whose processor has never heard of these. */
export const isSandboxId = (id: string): boolean => id.startsWith(PREFIX);

/** The demo's processor. It has no money and no state: its page reports what the pretend card did. */
export const sandboxGateway: CardGateway = {
  kind: 'sandbox',
  open: ({ orderId }) =>
    Promise.resolve({ sessionId: sandboxId(orderId), url: `/checkout/sandbox/${orderId}` }),
  read: () => Promise.resolve([]),
  close: () => Promise.resolve([]),
  refund: () => Promise.resolve(),
  endSubscription: () => Promise.resolve(),
  connect: {
    openAccount: ({ key }) => Promise.resolve(sandboxId(key)),
    onboardingUrl: () => Promise.resolve(ACCOUNT_PAGE),
    dashboardUrl: () => Promise.resolve(ACCOUNT_PAGE),
    readAccount: () => Promise.resolve(null),
    transfersTo: () => Promise.resolve([]),
    transfer: ({ key }) => Promise.resolve(sandboxId(key)),
    movementsSince: () => Promise.resolve({ fees: [], reversed: [] }),
  },
};
