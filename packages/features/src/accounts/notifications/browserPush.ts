import { PUSH_WORKER_PATH } from '@houselights/contracts/notifications';

/** The browser's side of Web Push. */
export interface BrowserPush {
  permission(): NotificationPermission | 'unsupported';
  /** Safari asks only while a click is being handled. */
  ask(): Promise<NotificationPermission>;
  /** Gives the subscription that it has for this key, or a new one. */
  subscribe(publicKey: string): Promise<PushSubscriptionJSON>;
  unsubscribe(): Promise<void>;
}

declare module '../../runtime/store/services' {
  interface Services {
    push?: BrowserPush;
  }
}

/** `navigator.serviceWorker.ready` would never settle, as the worker's scope holds no page. */
async function activeWorker(): Promise<ServiceWorkerRegistration> {
  const registration = await navigator.serviceWorker.register(PUSH_WORKER_PATH);
  const coming = registration.installing ?? registration.waiting;
  if (registration.active || !coming) return registration;
  return new Promise((resolve, reject) =>
    coming.addEventListener('statechange', () => {
      if (coming.state === 'activated') resolve(registration);
      if (coming.state === 'redundant') reject(new Error('The service worker did not start.'));
    }),
  );
}

const bytesOf = (base64url: string): Uint8Array<ArrayBuffer> =>
  Uint8Array.from(atob(base64url.replaceAll('-', '+').replaceAll('_', '/')), (character) =>
    character.charCodeAt(0),
  );

export const browserPush: BrowserPush = {
  permission: () =>
    'serviceWorker' in navigator && 'PushManager' in window && 'Notification' in window
      ? Notification.permission
      : 'unsupported',
  ask: () => Notification.requestPermission(),
  async subscribe(publicKey) {
    const { pushManager } = await activeWorker();
    const applicationServerKey = bytesOf(publicKey);
    const held = await pushManager.getSubscription();
    const heldKey = held?.options.applicationServerKey;
    // The site's key changes with its secret.
    if (heldKey && new Uint8Array(heldKey).join() !== applicationServerKey.join())
      await held.unsubscribe();
    return (await pushManager.subscribe({ userVisibleOnly: true, applicationServerKey })).toJSON();
  },
  async unsubscribe() {
    const registration = await navigator.serviceWorker.getRegistration(PUSH_WORKER_PATH);
    await (await registration?.pushManager.getSubscription())?.unsubscribe();
  },
};
