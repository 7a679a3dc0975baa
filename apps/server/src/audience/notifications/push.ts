import { t } from '@houselights/contracts/i18n';
import type { PushMessage } from '@houselights/contracts/notifications';
import type { Site } from '@houselights/contracts/site';
import { and, eq, ne } from 'drizzle-orm';
import { createECDH, ECDH } from 'node:crypto';
import http from 'node:http';
import https from 'node:https';
import { generateRequestDetails, type RequestDetails } from 'web-push';
import { isSessionLive } from '../../accounts/sessions';
import { refuse, type Caller } from '../../platform/http';
import { readSettings, setting, type Platform, type Queue, type Tx } from '../../platform/platform';
import { looksLikePushService, PrivateAddress, publicLookup } from './pushAddress';
import { pushDevices } from './tables';

interface Push {
  endpoint: string;
  userId: string;
  message: PushMessage;
  urgent: boolean;
}

export const PUSH: Queue<Push> = {
  name: 'notifications-push',
  retries: 3,
  retryDelayS: 20,
  timeLimitS: 60,
  atOnce: 8,
};

const CURVE = 'prime256v1';
const TIMEOUT_MS = 10_000;
const HOUR_S = 3600;
const AUTH_BYTES = 16;
const POINT_BYTES = 65;
/** The subscription has ended, or was made for a key that the site no longer has. */
const GONE = [401, 403, 404, 410];

/** As a browser's `PushSubscription` gives it. */
export interface Subscription {
  endpoint: string;
  keys: { p256dh: string; auth: string };
}

export interface Pusher {
  publicKey: string;
  /** A login has one subscription, and a subscription one login: the latest. */
  subscribe(tx: Tx, caller: Caller, subscription: Subscription): Promise<void>;
}

function canEncryptFor({ p256dh, auth }: Subscription['keys']): boolean {
  const point = Buffer.from(p256dh, 'base64url');
  try {
    ECDH.convertKey(point, CURVE);
  } catch {
    return false;
  }
  return point.length === POINT_BYTES && Buffer.from(auth, 'base64url').length === AUTH_BYTES;
}

export function createPusher(platform: Platform, site: Site): Pusher {
  const { config, db, jobs, key, log, now } = platform;
  const { PUSH_TRUSTED_ORIGIN } = readSettings(config.env, {
    PUSH_TRUSTED_ORIGIN: setting.address('http', 'https'),
  });
  const trusted = PUSH_TRUSTED_ORIGIN && new URL(PUSH_TRUSTED_ORIGIN).origin;
  const isAllowed = (url: URL): boolean => url.origin === trusted || looksLikePushService(url);

  // Derived, so that every process has the same pair and there is nothing to set up or back up.
  const pair = createECDH(CURVE);
  pair.setPrivateKey(key('web-push'));
  const vapidDetails = {
    subject: site.url.startsWith('https:') ? site.url : 'mailto:demo@example.com',
    publicKey: pair.getPublicKey('base64url'),
    privateKey: key('web-push').toString('base64url'),
  };
  const agent = new https.Agent({ keepAlive: true, timeout: TIMEOUT_MS, lookup: publicLookup });

  /** Gives the status. A redirect is not followed. */
  function post(url: URL, { headers, body }: RequestDetails): Promise<number> {
    const options = {
      method: 'POST',
      headers,
      agent: url.origin === trusted ? false : agent,
      signal: AbortSignal.timeout(TIMEOUT_MS),
    };
    return new Promise((resolve, reject) => {
      (url.protocol === 'http:' ? http : https)
        .request(url, options, (answer) => resolve(answer.resume().statusCode ?? 0))
        .on('error', reject)
        .end(body);
    });
  }

  async function send({ endpoint, userId, message, urgent }: Push): Promise<void> {
    const its = and(eq(pushDevices.endpoint, endpoint), eq(pushDevices.userId, userId));
    const [device] = await db.select().from(pushDevices).where(its);
    if (!device || !(await isSessionLive(db, device.sessionId, now()))) return;
    const url = new URL(endpoint);
    const details = generateRequestDetails({ endpoint, keys: device }, JSON.stringify(message), {
      vapidDetails,
      TTL: urgent ? HOUR_S : 24 * HOUR_S,
      urgency: urgent ? 'high' : 'normal',
      topic: message.tag.replaceAll('-', ''),
    });
    const status = isAllowed(url)
      ? await post(url, details).catch((error: unknown) => {
          if (!(error instanceof PrivateAddress)) throw error;
        })
      : undefined;
    if (status === undefined || GONE.includes(status)) await db.delete(pushDevices).where(its);
    else if (status >= 300) throw new Error(`${url.host} answered ${status}.`);
  }

  // Any user can name a service that fails, so giving up on one is not a failed job for the operator.
  jobs.handle(PUSH, (push, { lastAttempt }) =>
    send(push).catch((err: unknown) => {
      if (!lastAttempt) throw err;
      log.warn({ err }, 'A push was given up');
    }),
  );

  return {
    publicKey: vapidDetails.publicKey,
    async subscribe(tx, { userId, sessionId }, { endpoint, keys }) {
      if (!/^[!-~]+$/.test(endpoint) || !URL.canParse(endpoint) || !isAllowed(new URL(endpoint)))
        throw refuse.invalid(t('A push address must be an https address of a public service.'));
      if (!canEncryptFor(keys))
        throw refuse.invalid(t('The keys of this push subscription are not valid.'));
      const device = { userId, sessionId, p256dh: keys.p256dh, auth: keys.auth };
      await tx
        .delete(pushDevices)
        .where(and(eq(pushDevices.sessionId, sessionId), ne(pushDevices.endpoint, endpoint)));
      await tx
        .insert(pushDevices)
        .values({ endpoint, ...device })
        .onConflictDoUpdate({ target: pushDevices.endpoint, set: device });
    },
  };
}
