/** The record of what was mailed to whom, which staff read on a person's page. */
import type { Mail } from '@houselights/contracts/mails';
import { PERSON_ROWS, type PersonMail } from '@houselights/contracts/support';
import { desc, eq, lt, or, sql, type SQL } from 'drizzle-orm';
import { preparedRows, type Db, type Platform, type Queue } from '../../platform/platform';
import { emailKey, getUser, type UserRow } from '../users';
import { sentMails } from './tables';

const KEPT_MS = 90 * 24 * 60 * 60 * 1000;
const PROBLEM_LENGTH = 300;
const SWEEP: Queue<object> = {
  name: 'sent-mail-sweep',
  retries: 0,
  retryDelayS: 0,
  timeLimitS: 600,
};

export interface Logged extends Pick<PersonMail, 'to' | 'subject' | 'state'> {
  id: string;
  sealed?: string | null;
  at: Date;
}

/** A code opens the account, so staff must not read it in a subject. */
export const subjectToLog = (subject: string, { code }: Mail): string =>
  code ? subject.replaceAll(code, '•'.repeat(code.length)) : subject;

export const isWorthCopying = ({ code, urgency }: Mail): boolean => !code && !urgency;

const insertLogged = preparedRows<Required<Logged> & { key: string }>(
  ({ id, to, key, subject, state, sealed, at }) =>
    sql`insert into sent_mails (id, user_id, recipient, recipient_key, subject, state, sealed, at)
      select ${id}::uuid, id, ${to}, ${key}, ${subject}, ${state}, ${sealed}, ${at}::timestamptz
      from users where email_key = ${key} or guest_key = ${key}
      order by email_key nulls last, created_at desc limit 1
      on conflict do nothing`,
);

/** Nothing is kept of a mail to an address that is neither an account's nor a guest's. */
export async function logMail(
  db: Db,
  { id, to, subject, state, sealed = null, at }: Logged,
): Promise<void> {
  await insertLogged(db, { id, to, key: emailKey(to), subject, state, sealed, at });
}

const writeOutcome = preparedRows<Pick<PersonMail, 'state' | 'problem'> & { id: string }>(
  ({ id, state, problem }) =>
    sql`update sent_mails set state = ${state}, problem = ${problem} where id = ${id}`,
);

export async function noteOutcome(
  db: Db,
  id: string,
  state: PersonMail['state'],
  error?: unknown,
): Promise<void> {
  const problem = error instanceof Error ? error.message.slice(0, PROBLEM_LENGTH) : null;
  await writeOutcome(db, { id, state, problem });
}

const theirs = (user: UserRow): SQL | undefined =>
  or(eq(sentMails.userId, user.id), eq(sentMails.recipientKey, emailKey(user.email)));

/** With those that went to an earlier address of theirs. Newest first. */
export async function mailsTo(db: Db, user: UserRow): Promise<PersonMail[]> {
  const { id: _id, recipient: to, subject, state, problem, at, sealed, recipientKey } = sentMails;
  const repeatable = sql<boolean>`${sealed} is not null and ${recipientKey} = ${emailKey(user.email)}`;
  const rows = await db
    .select({ _id, to, subject, state, problem, at, repeatable })
    .from(sentMails)
    .where(theirs(user))
    .orderBy(desc(sentMails.position))
    .limit(PERSON_ROWS);
  return rows.map((row) => ({ ...row, at: row.at.toISOString() }));
}

/** Forgets what is old, and what an erased account was sent. */
export function tendMailLog({
  db,
  events,
  jobs,
  now,
}: Pick<Platform, 'db' | 'events' | 'jobs' | 'now'>): void {
  const forgetOld = async (): Promise<void> =>
    void (await db.delete(sentMails).where(lt(sentMails.at, new Date(now().getTime() - KEPT_MS))));
  jobs.handle(SWEEP, forgetOld, '23 4 * * *');
  events.on('accountErasing', async (tx, { userId }) => {
    const user = await getUser(tx, userId);
    // A guest's address may be somebody else's.
    await tx.delete(sentMails).where(user.guestKey ? eq(sentMails.userId, userId) : theirs(user));
  });
}
