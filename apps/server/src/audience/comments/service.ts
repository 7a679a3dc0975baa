import type { Comment } from '@houselights/contracts/comments';
import { t } from '@houselights/contracts/i18n';
import { isStaff } from '@houselights/contracts/staff';
import { and, eq, sql } from 'drizzle-orm';
import { videos, type ItemRecord } from '../../catalogue/items';
import { findVisibleItem, manages } from '../../catalogue/entitlements';
import { refuse, type Caller } from '../../platform/http';
import type { Db, Tx } from '../../platform/platform';
import { findSubject, moderates, readComment, requireOpen, type Subject } from './reading';
import { comments } from './tables';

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
