import type { AnswerData } from '@houselights/contracts/answers';
import { t } from '@houselights/contracts/i18n';
import {
  MAILINGS_A_DAY,
  type Mailings,
  type MailingShow,
  type MailingValues,
} from '@houselights/contracts/mailings';
import { mails, type Letter } from '@houselights/contracts/mails';
import type { Site } from '@houselights/contracts/site';
import { and, desc, eq, gt, isNull, sql, type SQL } from 'drizzle-orm';
import type { Mailer } from '../../accounts/mail';
import { findItem } from '../../catalogue/items';
import { refuse, takeTurns, type Paging } from '../../platform/http';
import { offsetOf, rowsOf, type Platform, type Queue, type Tx } from '../../platform/platform';
import { countReaders, describeShow, readersOf, stillReading } from './readers';
import { mailingBacklog, mailings } from './tables';

const DAY_MS = 24 * 3600 * 1000;
/** Small, so that a login code never waits long behind one transaction. */
export const BATCH = 100;
const POST: Queue<{ mailingId: string }> = {
  name: 'mailings-post',
  retries: 10,
  retryDelayS: 5,
  timeLimitS: 120,
};

const about = (showId: string | null): SQL =>
  showId ? eq(mailings.showId, showId) : isNull(mailings.showId);

export const letterOf = (
  site: Site,
  show: MailingShow | null,
  values: MailingValues & { isTest?: boolean },
): Letter => (show ? mails.fromHost({ ...values, ...show }, site) : mails.newsletter(values, site));

export interface PostRoom {
  list(show: MailingShow | null, paging: Paging): Promise<Mailings>;
  /** The same words sent again within a day are the same mailing, and go to nobody twice. */
  send(
    tx: Tx,
    authorId: string,
    showId: string | null,
    values: MailingValues,
  ): Promise<AnswerData<'mailingSent'>>;
}

export function createPostRoom({ db, jobs, now }: Platform, site: Site, mailer: Mailer): PostRoom {
  /** Readers leave the backlog in the transaction that queues their mail, so a crash repeats and loses none. */
  async function postBatch(tx: Tx, mailingId: string): Promise<void> {
    const [mailing] = await tx
      .select()
      .from(mailings)
      .where(eq(mailings.id, mailingId))
      .for('no key update');
    if (!mailing) return;
    const { showId, subject, message } = mailing;
    const taken = await rowsOf<{ id: string }>(
      tx,
      sql`delete from mailing_backlog where mailing_id = ${mailingId} and reader_id in (
        select reader_id from mailing_backlog where mailing_id = ${mailingId} limit ${BATCH})
        returning reader_id as id`,
    );
    const item = showId ? await findItem(tx, showId) : undefined;
    const show = item ? await describeShow(tx, item, mailing.authorId, site.name) : null;
    for (const reader of await stillReading(
      tx,
      showId,
      taken.map(({ id }) => id),
    ))
      await mailer.send(
        tx,
        reader,
        () => letterOf(site, show, { subject, message }),
        showId
          ? { list: 'hosts', member: `${reader.id}_${showId}` }
          : { list: 'newsletter', member: reader.id },
      );
    if (taken.length === BATCH) await jobs.enqueue(tx, POST, { mailingId });
  }
  jobs.handle(POST, ({ mailingId }) => db.transaction((tx) => postBatch(tx, mailingId)));

  return {
    async list(show, paging) {
      const showId = show?.showId ?? null;
      const rows = await db
        .select({
          _id: mailings.id,
          subject: mailings.subject,
          message: mailings.message,
          sentAt: mailings.sentAt,
          recipients: mailings.recipients,
          waiting: sql<number>`(select count(*)::int from ${mailingBacklog} b where b.mailing_id = mailings.id)`,
        })
        .from(mailings)
        .where(about(showId))
        .orderBy(desc(mailings.sequence))
        .limit(paging.limit)
        .offset(offsetOf(paging));
      return {
        data: rows.map((row) => ({ ...row, sentAt: row.sentAt.toISOString() })),
        total: await db.$count(mailings, about(showId)),
        readers: await countReaders(db, await readersOf(db, showId, now())),
        show,
      };
    },

    async send(tx, authorId, showId, { subject, message }) {
      await takeTurns(tx, `mailings:${showId}`);
      const sentAt = now();
      const recent = await tx
        .select()
        .from(mailings)
        .where(and(about(showId), gt(mailings.sentAt, new Date(sentAt.getTime() - DAY_MS))))
        .orderBy(mailings.sequence);
      const same = recent.find((one) => one.subject === subject && one.message === message);
      if (same) return { _id: same.id, recipients: same.recipients, repeated: true };
      if (recent[0] && recent.length >= MAILINGS_A_DAY)
        throw refuse.tooMany(
          t(
            'These readers can be written to at most {max, plural, one {once} other {# times}} in 24 hours.',
            { max: MAILINGS_A_DAY },
          ),
          (recent[0].sentAt.getTime() + DAY_MS - sentAt.getTime()) / 1000,
        );

      const id = crypto.randomUUID();
      await tx
        .insert(mailings)
        .values({ id, showId, authorId, subject, message, recipients: 0, sentAt });
      await tx.execute(
        sql`insert into mailing_backlog select ${id}::uuid, r.id from (${await readersOf(tx, showId, sentAt)}) r`,
      );
      const recipients = await tx.$count(mailingBacklog, eq(mailingBacklog.mailingId, id));
      if (recipients === 0) throw refuse.conflict(t('There is nobody to write to yet.'));
      await tx.update(mailings).set({ recipients }).where(eq(mailings.id, id));
      await jobs.enqueue(tx, POST, { mailingId: id });
      return { _id: id, recipients, repeated: false };
    },
  };
}
