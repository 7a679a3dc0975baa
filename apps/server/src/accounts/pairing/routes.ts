import { answers, type Answer } from '@houselights/contracts/answers';
import { t } from '@houselights/contracts/i18n';
import { pairingSchema } from '@houselights/contracts/schemas/accounts';
import * as field from '@houselights/contracts/schemas/fields';
import type { Pairing } from '@houselights/contracts/signIn';
import { and, eq, gt, isNotNull, isNull, lte } from 'drizzle-orm';
import { object, string } from 'yup';
import { refuse, route, type ServerModule } from '../../platform/http';
import { CROWD, type Limit, type Limits } from '../../platform/limits';
import type { Platform } from '../../platform/platform';
import { digest, randomCode, randomToken } from '../../platform/secrets';
import { nameOfDevice, type Welcome } from '../sessions';
import { getUser } from '../users';
import { pairings } from './tables';

const CODE_LENGTH = 8;
const PAIRING_TTL_MS = 10 * 60 * 1000;
const GUESSES: Limit = { what: 'pairing attempts', max: 20, windowS: 15 * 60 };

export function pairingModule(
  { config, db, events, key, now }: Platform,
  { limits, welcome }: { limits: Limits; welcome: Welcome },
): ServerModule {
  const digestOf = (secret: string): string => digest(key('pairing'), secret);
  const waiting = (code: string) =>
    and(eq(pairings.code, code), isNull(pairings.approvedBy), gt(pairings.expiresAt, now()));
  // An approval that the device has not collected is a session in all but name.
  events.on('sessionsRevoked', async (tx, { userId }) => {
    await tx.delete(pairings).where(eq(pairings.approvedBy, userId));
  });

  function deviceIn([pairing]: { deviceName: string }[]): Answer<'pairingDevice'> {
    if (!pairing) {
      const message = t('This code is wrong or has expired. Check the one that your device shows.');
      throw refuse.invalid(message, { code: message });
    }
    return { data: { name: nameOfDevice({ name: pairing.deviceName, kind: 'tv' }) } };
  }

  return {
    name: 'pairing',
    routes: [
      route({
        method: 'POST',
        url: '/api/pairing',
        access: 'public',
        summary: 'Get a code for a TV or a headset to show',
        answer: answers.pairing,
        body: object({
          name: field.text({ label: () => t('The device name'), required: false, max: 60 }),
        }),
        async handler({ body, request }): Promise<{ data: Pairing }> {
          await limits.spendAddress('pairing codes', request.ip, CROWD);
          const [code, secret] = [randomCode(CODE_LENGTH), randomToken()];
          const expiresAt = new Date(now().getTime() + PAIRING_TTL_MS);
          // Never its browser's, which calls itself Chrome on Linux: its owner would not recognise that.
          const deviceName = body.name;
          await db.delete(pairings).where(lte(pairings.expiresAt, now()));
          await db
            .insert(pairings)
            .values({ code, secretDigest: digestOf(secret), deviceName, expiresAt });
          const url = `${config.publicUrl}/check-qr?code=${code}`;
          return { data: { code, secret, url, expiresAt: expiresAt.toISOString() } };
        },
      }),
      route({
        method: 'POST',
        url: '/api/pairing/claim',
        access: 'public',
        summary: 'Ask, as the device, whether its code has been approved',
        answer: answers.pairingClaim,
        note: '`waiting`, then once a session; 404 when the code has expired.',
        body: object({ secret: string().max(100).required() }),
        async handler({ body, reply }) {
          const own = and(
            eq(pairings.secretDigest, digestOf(body.secret)),
            gt(pairings.expiresAt, now()),
          );
          const [approved] = await db
            .delete(pairings)
            .where(and(own, isNotNull(pairings.approvedBy)))
            .returning();
          if (approved?.approvedBy) {
            const device = { name: approved.deviceName, kind: 'tv' } as const;
            return welcome(reply, await getUser(db, approved.approvedBy), { device });
          }
          if ((await db.$count(pairings, own)) === 0)
            throw refuse.because('pairingExpired', t('That pairing was not found.'));
          return { waiting: true };
        },
      }),
      route({
        method: 'GET',
        url: '/api/pairing',
        access: 'user',
        summary: 'Which device shows a code',
        answer: answers.pairingDevice,
        query: pairingSchema(),
        async handler({ caller, query }) {
          await limits.spend(GUESSES, caller.userId);
          return deviceIn(await db.select().from(pairings).where(waiting(query.code)));
        },
      }),
      route({
        method: 'POST',
        url: '/api/pairing/approve',
        access: 'user',
        summary: 'Sign the device that shows a code in to the caller’s account',
        answer: answers.pairingDevice,
        body: pairingSchema(),
        async handler({ caller, body }) {
          await limits.spend(GUESSES, caller.userId);
          const approval = db.update(pairings).set({ approvedBy: caller.userId });
          return deviceIn(await approval.where(waiting(body.code)).returning());
        },
      }),
    ],
  };
}
