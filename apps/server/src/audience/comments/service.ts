import type { Page } from '@houselights/contracts/api';
import {
  COMMENT_ENTITIES,
  type Comment,
  type CommentEntity,
} from '@houselights/contracts/comments';
import { t } from '@houselights/contracts/i18n';
import { isStaff } from '@houselights/contracts/staff';
import { and, desc, eq, inArray, isNull, or, sql, type SQL } from 'drizzle-orm';
import { videos, type ItemRecord } from '../../catalogue/items';
import { findVisibleItem, manages } from '../../catalogue/entitlements';
import { refuse, type Caller } from '../../platform/http';
import { toImage } from '../../platform/images';
import type { Db, Tx } from '../../platform/platform';
import { users } from '../../accounts/users';
import { comments } from './tables';

const THREADS_A_PAGE = 10;
const KINDS = { Posts: 'post', Blogs: 'blog', Videos: 'video' } as const;

export interface Subject {
  id: string;
  entity?: CommentEntity;
}

async function findSubject(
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

function requireOpen(item: ItemRecord): void {
  if (item.video?.commentsOff) throw refuse.conflict(t('Comments are turned off for this video.'));
}

/** The video, if the caller may say whether it takes comments. */
export async function findOwnVideo(db: Db, caller: Caller, id: string): Promise<ItemRecord> {
  const video = await findVisibleItem(db, caller, id, ['video']);
  if (!manages(caller, video) && !isStaff(caller, 'editor'))
    throw refuse.forbidden(t('Only its owner can turn a video’s comments on or off.'));
  return video;
}

/** Turning them off hides those that are there, and deletes none. */
export async function setCommentsOpen(tx: Tx, videoId: string, open: boolean): Promise<void> {
  await tx.update(videos).set({ commentsOff: !open }).where(eq(videos.itemId, videoId));
}

function moderates(caller: Caller, item: ItemRecord): boolean {
  const isItsStar =
    item.kind === 'post' && item.starId !== null && item.starId === caller.linkedArtistId;
  return isItsStar || isStaff(caller, 'moderator') || manages(caller, item);
}

/** Oldest first, without their replies. */
async function readComments(
  db: Db,
  caller: Caller | null,
  item: ItemRecord,
  where: SQL | undefined,
): Promise<Comment[]> {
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
    .orderBy(comments.sequence);
  return rows.map(({ comment, author: { id, avatar, ...shown } }) => ({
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
}

async function readComment(db: Db, caller: Caller, item: ItemRecord, id: string): Promise<Comment> {
  const [comment] = await readComments(db, caller, item, eq(comments.id, id));
  if (!comment) throw refuse.notFound(t('That comment was not found.'));
  return comment;
}

/** The newest threads first, each with all its replies. `total` counts comments and replies. */
export async function listComments(
  db: Db,
  caller: Caller | null,
  subject: Subject,
  page: number,
): Promise<Page<Comment> & { closed?: boolean }> {
  const item = await findSubject(db, caller, subject);
  if (item.video?.commentsOff) return { data: [], total: 0, closed: true };
  const threads = await db
    .select({ id: comments.id })
    .from(comments)
    .where(and(eq(comments.itemId, item.id), isNull(comments.replyId)))
    .orderBy(desc(comments.sequence))
    .limit(THREADS_A_PAGE)
    .offset((page - 1) * THREADS_A_PAGE);
  const ids = threads.map(({ id }) => id);
  const all = await readComments(
    db,
    caller,
    item,
    or(inArray(comments.id, ids), inArray(comments.replyId, ids)),
  );
  const data = all
    .filter((comment) => comment.replyId === null)
    .map((comment) => ({
      ...comment,
      replies: all.filter((reply) => reply.replyId === comment._id),
    }))
    .reverse();
  return { data, total: await db.$count(comments, eq(comments.itemId, item.id)) };
}

/** Stores a comment unchecked, and gives its id. Its author sending it again replaces its text. */
export async function insertComment(
  tx: Tx,
  comment: typeof comments.$inferInsert,
): Promise<string> {
  const { message, authorId, itemId } = comment;
  const [stored] = await tx
    .insert(comments)
    .values({ ...comment, id: comment.id ?? crypto.randomUUID() })
    .onConflictDoUpdate({
      target: comments.id,
      set: {
        message,
        editedAt: sql`case when ${comments.message} = ${message} then ${comments.editedAt} else excluded.created_at end`,
      },
      setWhere: and(eq(comments.authorId, authorId), eq(comments.itemId, itemId)),
    })
    .returning();
  if (!stored) throw refuse.because('keyReused', t('That id belongs to another comment.'));
  return stored.id;
}

/** Holds the comment against deletion until the transaction ends. */
async function lockComment(tx: Tx, id: string): Promise<typeof comments.$inferSelect> {
  const [comment] = await tx
    .select()
    .from(comments)
    .where(eq(comments.id, id))
    .for('no key update');
  if (!comment) throw refuse.notFound(t('That comment was not found.'));
  return comment;
}

export async function postComment(
  tx: Tx,
  caller: Caller,
  {
    commentId,
    message,
    replyId,
    ...subject
  }: Subject & { commentId?: string; message: string; replyId?: string | null },
  now: Date,
): Promise<Comment> {
  const item = await findSubject(tx, caller, subject);
  requireOpen(item);
  const answered = replyId ? await lockComment(tx, replyId) : undefined;
  if (answered && answered.itemId !== item.id)
    throw refuse.notFound(t('That comment was not found.'));
  // An answer to a reply joins the same thread.
  const threadId = answered?.replyId ?? answered?.id;
  const id = await insertComment(tx, {
    id: commentId,
    itemId: item.id,
    authorId: caller.userId,
    replyId: threadId,
    message,
    createdAt: now,
  });
  return readComment(tx, caller, item, id);
}

export async function editComment(
  tx: Tx,
  caller: Caller,
  id: string,
  message: string,
  now: Date,
): Promise<Comment> {
  const comment = await lockComment(tx, id);
  if (comment.authorId !== caller.userId)
    throw refuse.forbidden(t('Only its author can edit a comment.'));
  const item = await findSubject(tx, caller, { id: comment.itemId });
  requireOpen(item);
  await tx.update(comments).set({ message, editedAt: now }).where(eq(comments.id, id));
  return readComment(tx, caller, item, id);
}

/** Its replies go with it. */
export async function deleteComment(tx: Tx, caller: Caller, id: string): Promise<void> {
  const comment = await lockComment(tx, id);
  if (
    comment.authorId !== caller.userId &&
    !moderates(caller, await findSubject(tx, caller, { id: comment.itemId }))
  ) {
    throw refuse.forbidden(
      t('Only its author, the owner of its page or an admin can delete a comment.'),
    );
  }
  await tx.delete(comments).where(eq(comments.id, id));
}
