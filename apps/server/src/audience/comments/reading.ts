import type { Page } from '@houselights/contracts/api';
import {
  COMMENT_ENTITIES,
  type Comment,
  type CommentEntity,
} from '@houselights/contracts/comments';
import { t } from '@houselights/contracts/i18n';
import { isStaff } from '@houselights/contracts/staff';
import { and, count, desc, eq, gt, inArray, isNull, type SQL } from 'drizzle-orm';
import { users } from '../../accounts/users';
import { findVisibleItem, manages } from '../../catalogue/entitlements';
import type { ItemRecord } from '../../catalogue/items';
import { refuse, type Caller } from '../../platform/http';
import { toImage } from '../../platform/images';
import type { Db } from '../../platform/platform';
import { comments } from './tables';

const THREADS_A_PAGE = 10;
/** No one query reads more, so that a long thread never holds a connection or the process. */
const READ_AT_ONCE = 500;
const KINDS = { Posts: 'post', Blogs: 'blog', Videos: 'video' } as const;

export interface Subject {
  id: string;
  entity?: CommentEntity;
}

export async function findSubject(
  db: Db,
  caller: Caller | null,
  { id, entity }: Subject,
): Promise<ItemRecord> {
  const item = await findVisibleItem(
    db,
    caller,
    id,
    entity ? [KINDS[entity]] : Object.values(KINDS),
  );
  // A guest sees only a post's title.
  if (item.kind === 'post' && !caller) throw refuse.signedOut();
  return item;
}

export function requireOpen(item: ItemRecord): void {
  if (item.video?.commentsOff) throw refuse.conflict(t('Comments are turned off for this video.'));
}

export function moderates(caller: Caller, item: ItemRecord): boolean {
  const isItsStar =
    item.kind === 'post' && item.starId !== null && item.starId === caller.linkedArtistId;
  return isItsStar || isStaff(caller, 'moderator') || manages(caller, item);
}

/** Oldest first, without their replies. `last` is where the next read would begin. */
async function readComments(
  db: Db,
  caller: Caller | null,
  item: ItemRecord,
  where: SQL | undefined,
  limit: number,
): Promise<{ data: Comment[]; last: number }> {
  const author = {
    id: users.id,
    userName: users.userName,
    avatar: users.avatar,
    avatarColor: users.avatarColor,
  };
  const rows = await db
    .select({ comment: comments, author })
    .from(comments)
    .innerJoin(users, eq(users.id, comments.authorId))
    .where(where)
    .orderBy(comments.sequence)
    .limit(limit);
  const data = rows.map(({ comment, author: { id, avatar, ...shown } }): Comment => ({
    _id: comment.id,
    message: comment.message,
    entity: COMMENT_ENTITIES.find((entity) => KINDS[entity] === item.kind) ?? 'Blogs',
    replyId: comment.replyId,
    replies: [],
    author: { _id: id, avatar: toImage(avatar)?.url ?? null, ...shown },
    createdAt: comment.createdAt.toISOString(),
    editedAt: comment.editedAt?.toISOString() ?? null,
    canEdit: id === caller?.userId,
    canDelete: caller !== null && (id === caller.userId || moderates(caller, item)),
  }));
  return { data, last: rows.at(-1)?.comment.sequence ?? 0 };
}

export async function readComment(
  db: Db,
  caller: Caller | null,
  item: ItemRecord,
  id: string,
): Promise<Comment> {
  const wanted = and(eq(comments.id, id), eq(comments.itemId, item.id));
  const [comment] = (await readComments(db, caller, item, wanted, 1)).data;
  if (!comment) throw refuse.notFound(t('That comment was not found.'));
  return comment;
}

const repliesAfter = (threadId: string, after: number): SQL | undefined =>
  and(eq(comments.replyId, threadId), gt(comments.sequence, after));

export interface ThreadsAsked {
  page: number;
  /** How many replies to give of each thread. All, unless given. */
  replies?: number | undefined;
  /** Awaited before so many replies are read that the answer is a burden. */
  beforeLongAnswer(): Promise<void>;
}

/** The newest threads first. `total` counts comments and replies. */
export async function listComments(
  db: Db,
  caller: Caller | null,
  subject: Subject,
  { page, replies: most = Infinity, beforeLongAnswer }: ThreadsAsked,
): Promise<Page<Comment> & { closed?: boolean }> {
  const item = await findSubject(db, caller, subject);
  if (item.video?.commentsOff) return { data: [], total: 0, closed: true };
  const onPage = db
    .select({ id: comments.id })
    .from(comments)
    .where(and(eq(comments.itemId, item.id), isNull(comments.replyId)))
    .orderBy(desc(comments.sequence))
    .limit(THREADS_A_PAGE)
    .offset((page - 1) * THREADS_A_PAGE);
  const { data } = await readComments(
    db,
    caller,
    item,
    inArray(comments.id, onPage),
    THREADS_A_PAGE,
  );
  const ids = data.map(({ _id }) => _id);
  const sizes = await db
    .select({ threadId: comments.replyId, total: count() })
    .from(comments)
    .where(inArray(comments.replyId, ids))
    .groupBy(comments.replyId);
  if (sizes.reduce((sum, { total }) => sum + Math.min(total, most), 0) > READ_AT_ONCE)
    await beforeLongAnswer();
  for (const thread of data) {
    const total = sizes.find(({ threadId }) => threadId === thread._id)?.total ?? 0;
    let after = 0;
    for (let left = Math.min(total, most); left > 0; left -= READ_AT_ONCE) {
      const next = repliesAfter(thread._id, after);
      const read = await readComments(db, caller, item, next, Math.min(left, READ_AT_ONCE));
      thread.replies.push(...read.data);
      after = Math.max(after, read.last);
    }
    if (total > most) thread.moreReplies = { total, after };
  }
  return { data: data.reverse(), total: await db.$count(comments, eq(comments.itemId, item.id)) };
}

/** Oldest first. `after` leads to the next page, and is null on the last. */
export async function listReplies(
  db: Db,
  caller: Caller | null,
  { id, commentId }: { id: string; commentId: string },
  { after, limit }: { after: number; limit: number },
): Promise<Page<Comment> & { after: number | null }> {
  const item = await findSubject(db, caller, { id });
  requireOpen(item);
  await readComment(db, caller, item, commentId);
  const { data, last } = await readComments(
    db,
    caller,
    item,
    repliesAfter(commentId, after),
    limit,
  );
  const hasMore =
    data.length === limit && (await db.$count(comments, repliesAfter(commentId, last))) > 0;
  const total = await db.$count(comments, eq(comments.replyId, commentId));
  return { data, total, after: hasMore ? last : null };
}
