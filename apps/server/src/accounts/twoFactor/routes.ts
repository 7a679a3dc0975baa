import { TWO_FACTOR_PROVIDERS } from '@houselights/contracts/accounts';
import { answers } from '@houselights/contracts/answers';
import { t } from '@houselights/contracts/i18n';
import { mails } from '@houselights/contracts/mails';
import { OTP_SUBJECTS, type TwoFactorSetup } from '@houselights/contracts/signIn';
import type { Site } from '@houselights/contracts/site';
import { lt } from 'drizzle-orm';
import { object, string } from 'yup';
import { refuse, route, type ServerModule } from '../../platform/http';
import type { Limits } from '../../platform/limits';
import type { Mailer } from '../mail';
import type { Platform, Queue, Tx } from '../../platform/platform';
import { seal } from '../../platform/secrets';
import { getUser } from '../users';
import { codeProofFields, type Codes } from './codes';
import {
  adoptFactor,
  authenticatorKey,
  replaceBackupCodes,
  resealAuthenticators,
  switchFactor,
} from './factors';
import { guestRoutes } from './guestRoutes';
import { EXPIRED_KEPT_MS } from './requests';
import { codeRequests } from './tables';
import { newAuthenticator } from './totp';

const sweep: Queue<object> = { name: 'codes-sweep', retries: 0, retryDelayS: 1, timeLimitS: 300 };
const proofBody = object(codeProofFields);
const providerBody = proofBody.shape({
  provider: string().uppercase().oneOf(TWO_FACTOR_PROVIDERS).default('EMAIL'),
});
/** A set-up request comes only from the set-up call, which makes the factor that it proves. */
const REQUESTABLE = OTP_SUBJECTS.filter((subject) => subject !== 'CONFIG_SETUP');

export function twoFactorModule(
  platform: Platform,
  services: { site: Site; mailer: Mailer; limits: Limits; codes: Codes },
): ServerModule {
  const { db, events, jobs, now } = platform;
  const { site, mailer, codes } = services;
  events.on('accountErasing', (tx, { userId }) => switchFactor(tx, userId, null));
  jobs.handle(
    sweep,
    async () => {
      const forgotten = lt(codeRequests.expiresAt, new Date(now().getTime() - EXPIRED_KEPT_MS));
      await db.delete(codeRequests).where(forgotten);
      await resealAuthenticators(db, platform);
    },
    '29 * * * *',
  );

  async function announce(tx: Tx, userId: string, change: { on: boolean }): Promise<void> {
    await mailer.send(tx, await getUser(tx, userId), () => mails.twoFactorChanged(change));
  }

  async function requireFactor(userId: string): Promise<void> {
    if ((await getUser(db, userId)).twoFactorProvider) return;
    throw refuse.conflict(t('Two-factor authentication is off.'));
  }

  return {
    name: 'two factors',
    routes: [
      ...guestRoutes(platform, services),
      route({
        method: 'POST',
        url: '/auth/2fa/setup',
        access: 'user',
        summary: 'Begin setting up a second factor; replacing one needs a code from it',
        answer: answers.twoFactorSetup,
        body: providerBody,
        async handler({ caller: { userId }, body }): Promise<TwoFactorSetup> {
          const { provider } = body;
          await codes.demand({ userId, subject: 'CONFIG_UPDATE' }, body);
          const { email } = await getUser(db, userId);
          const authenticator = provider === 'EMAIL' ? null : newAuthenticator(site.name, email);
          const sealedSecret =
            authenticator && (await seal(authenticatorKey(platform), authenticator.secret));
          const wanted = { userId, provider, sealedSecret, subject: 'CONFIG_SETUP' } as const;
          return { provider, authenticator, reqId: (await codes.requests.open(wanted)).id };
        },
      }),
      route({
        method: 'POST',
        url: '/auth/2fa',
        access: 'user',
        summary: 'Finish setting up a second factor with its first code',
        answer: answers.twoFactorEnabled,
        note: 'A refusal has `errorCode`, `message` and `newReqId`.',
        body: providerBody.shape({
          OTP: string().required(() => t('The OTP code is a required field.')),
        }),
        async handler({ caller: { userId }, body }) {
          const request = await codes.check(
            { userId, subject: 'CONFIG_SETUP' },
            body.provider,
            body,
          );
          return db.transaction(async (tx) => {
            const backupCodes = await adoptFactor(tx, platform, request, body.OTP);
            await announce(tx, userId, { on: true });
            return { provider: body.provider, backupCodes };
          });
        },
      }),
      route({
        method: 'POST',
        url: '/auth/2fa/request',
        access: 'user',
        summary: 'Ask for a code, by mail unless the caller has an authenticator',
        answer: answers.codeRequested,
        body: object({ subject: string().oneOf(REQUESTABLE).required() }),
        async handler({ caller: { userId }, body: { subject } }) {
          const provider = (await getUser(db, userId)).twoFactorProvider ?? 'EMAIL';
          return { provider, reqId: (await codes.requests.open({ userId, subject, provider })).id };
        },
      }),
      route({
        method: 'POST',
        url: '/auth/2fa/disable',
        access: 'user',
        summary: 'Turn the second factor off, with a code',
        answer: answers.twoFactorDisabled,
        body: proofBody,
        async handler({ caller: { userId }, body }) {
          await requireFactor(userId);
          await codes.demand({ userId, subject: 'CONFIG_DELETE' }, body);
          await db.transaction(async (tx) => {
            await switchFactor(tx, userId, null);
            await announce(tx, userId, { on: false });
          });
          return { has2FA: false };
        },
      }),
      route({
        method: 'POST',
        url: '/api/auth/2fa/backup-codes',
        access: 'user',
        summary: 'Replace the backup codes, with a code',
        answer: answers.backupCodes,
        body: proofBody,
        async handler({ caller: { userId }, body }) {
          await requireFactor(userId);
          await codes.demand({ userId, subject: 'CONFIG_STATUS' }, body);
          return {
            backupCodes: await db.transaction((tx) => replaceBackupCodes(tx, platform, userId)),
          };
        },
      }),
    ],
  };
}
