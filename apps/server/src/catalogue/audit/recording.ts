import type { Charge } from '@houselights/contracts/checkout';
import { isOnStaff } from '@houselights/contracts/staff';
import { eq } from 'drizzle-orm';
import type { FastifyRequest } from 'fastify';
import { findItem } from '../items';
import { idField, Refused, type Route, type ServerModule } from '../../platform/http';
import type { Db, Platform, Tx } from '../../platform/platform';
import { inEnglish, phraseIn, spoken, type Words } from '../../platform/languages';
import { auditEntries, type StoredChange } from './tables';

export interface Act {
  action?: Words;
  subject?: Words | undefined;
  personId?: string | null | undefined;
  changes?: StoredChange[];
  /** The money that it moved, or the worth of what it gave or took. */
  amount?: Charge | undefined;
}

const columnsOf = ({ action, subject, personId, changes, amount }: Act = {}): Partial<
  typeof auditEntries.$inferInsert
> => ({
  personId,
  changes,
  amount,
  ...(action && { action: inEnglish(() => spoken(action)), actionPhrase: phraseIn(action) }),
  ...(subject !== undefined && {
    subject: inEnglish(() => spoken(subject)),
    subjectPhrase: phraseIn(subject),
  }),
});

const described = new WeakMap<FastifyRequest, Act>();

/** Words the call's entry better than its summary and path can. Give the site's own words as a `phrase`. */
export function describeAct(request: FastifyRequest, act: Act): void {
  described.set(request, act);
}

/** For an act on the command line, which has no call and no caller. */
export async function recordCommand(tx: Tx, act: Act & { action: Words }, at: Date): Promise<void> {
  await tx
    .insert(auditEntries)
    .values({ action: '', subject: '', ...columnsOf(act), finished: true, at });
}

/** Modules whose calls are for owners and hosts, and let an admin act on what is someone else's. */
const OPEN_TO_ADMINS = ['offers', 'lineUps', 'captions', 'events'];

export function isAnAct(module: string, { method, url, access }: Route): boolean {
  if (['GET', 'HEAD', 'OPTIONS'].includes(method) || url.startsWith('/api/uploads')) return false;
  if (module === 'comments') return method === 'DELETE' || url.startsWith('/api/studio');
  if (module === 'mailings') return !url.endsWith('/test');
  if (module === 'guestList') return !url.endsWith('/read');
  if (module === 'chat') return url.endsWith('/moderation');
  return access === 'admin' || access === 'artist' || OPEN_TO_ADMINS.includes(module);
}

async function subjectOf(db: Db, params: object = {}): Promise<string> {
  const names = [];
  for (const value of Object.values(params).map(String)) {
    const item = idField().isValidSync(value) ? await findItem(db, value) : undefined;
    names.push(item?.title ?? value);
  }
  return names.join(', ');
}

/**
 * Logs every change that an admin or one of the staff makes through the module's calls. The entry is written before
 * the act and removed if that is refused, so not even a crash leaves an act unrecorded.
 */
export function audited(
  { db, now }: Pick<Platform, 'db' | 'now'>,
  module: ServerModule,
): ServerModule {
  const record = (route: Route): Route => ({
    ...route,
    async handler(call) {
      const { caller, params, request } = call;
      if (!caller || !isOnStaff(caller)) return route.handler(call);
      const [entry] = await db
        .insert(auditEntries)
        .values({
          adminId: caller.userId,
          action: route.summary,
          subject: await subjectOf(db, params),
          at: now(),
        })
        .returning();
      const itsRow = eq(auditEntries.id, Number(entry?.id));
      try {
        const answer = await route.handler(call);
        await db
          .update(auditEntries)
          .set({ ...columnsOf(described.get(request)), finished: true })
          .where(itsRow);
        return answer;
      } catch (error) {
        if (error instanceof Refused) await db.delete(auditEntries).where(itsRow);
        throw error;
      }
    },
  });
  return {
    ...module,
    routes: module.routes.map((route) => (isAnAct(module.name, route) ? record(route) : route)),
  };
}
