import type { Page } from '@houselights/contracts/api';
import type { Report } from '@houselights/contracts/console';
import { t } from '@houselights/contracts/i18n';
import type { ReportTarget, ReportValues } from '@houselights/contracts/reports';
import { and, desc, eq } from 'drizzle-orm';
import { alias } from 'drizzle-orm/pg-core';
import { comments } from '../../audience/comments';
import { findVisibleItem } from '../../catalogue/entitlements';
import { refuse, type Caller, type Paging } from '../../platform/http';
import { offsetOf, type Db, type Platform, type Tx } from '../../platform/platform';
import { pathsOf, takeDown } from '../studio';
import { shownName, users } from '../../accounts/users';
import { reports } from './tables';

const isOpen = eq(reports.status, 'open');
const authors = alias(users, 'authors');

/** Someone's second report of a thing adds nothing while their first is open. */
export async function fileReport(
  tx: Tx,
  reporter: Pick<Caller, 'userId' | 'role'>,
  { id, ...report }: ReportTarget & ReportValues,
  now: Date,
): Promise<void> {
  const [comment] =
    report.subject === 'comment' ? await tx.select().from(comments).where(eq(comments.id, id)) : [];
  if (report.subject === 'comment' && !comment)
    throw refuse.notFound(t('That comment was not found.'));
  const item = await findVisibleItem(tx, reporter, comment?.itemId ?? id);
  await tx
    .insert(reports)
    .values({
      ...report,
      reporterId: reporter.userId,
      targetId: id,
      itemId: item.id,
      itemTitle: item.title,
      authorId: comment?.authorId,
      message: comment?.message,
      createdAt: now,
    })
    .onConflictDoNothing();
}

export async function listReports(db: Db, paging: Paging): Promise<Page<Report>> {
  const rows = await db
    .select({ report: reports, reporter: shownName(users), author: shownName(authors) })
    .from(reports)
    .innerJoin(users, eq(users.id, reports.reporterId))
    .leftJoin(authors, eq(authors.id, reports.authorId))
    .orderBy(desc(isOpen), desc(reports.createdAt), reports.id)
    .limit(paging.limit)
    .offset(offsetOf(paging));
  const paths = await pathsOf(
    db,
    rows.flatMap(({ report }) => report.itemId ?? []),
  );
  const data = rows.map(
    ({
      report: { id, subject, itemId, itemTitle, message, reason, note, status, createdAt },
      reporter,
      author,
    }) => ({
      _id: id,
      subject,
      itemTitle,
      reason,
      note,
      status,
      reporter,
      href: paths.get(itemId ?? '') ?? null,
      comment: message !== null && author !== null ? { message, author } : null,
      createdAt: createdAt.toISOString(),
    }),
  );
  return { data, total: await db.$count(reports) };
}

/** Settles every open report of the same thing. */
export async function settleReport(
  tx: Tx,
  platform: Pick<Platform, 'events'>,
  { id, status }: { id: string; status: 'removed' | 'dismissed' },
): Promise<typeof reports.$inferSelect> {
  const [report] = await tx.select().from(reports).where(eq(reports.id, id));
  if (!report) throw refuse.notFound(t('That report was not found.'));
  const settled = await tx
    .update(reports)
    .set({ status })
    .where(and(eq(reports.targetId, report.targetId), isOpen))
    .returning();
  if (!settled.some((one) => one.id === id))
    throw refuse.conflict(t('That report has been settled already.'));
  if (status === 'dismissed') return report;
  if (report.subject === 'comment')
    await tx.delete(comments).where(eq(comments.id, report.targetId));
  else if (report.itemId) await takeDown(tx, platform, report.itemId);
  return report;
}
