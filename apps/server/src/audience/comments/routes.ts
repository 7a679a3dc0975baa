import { answers } from '@houselights/contracts/answers';
import { COMMENT_ENTITIES } from '@houselights/contracts/comments';
import { COMMENT_MAX_LENGTH } from '@houselights/contracts/constants';
import { phrase, t } from '@houselights/contracts/i18n';
import { countCharacters, looksBlank } from '@houselights/contracts/schemas/typed';
import { eq } from 'drizzle-orm';
import { boolean, object, string } from 'yup';
import { describeAct } from '../../catalogue/audit';
import {
  idField,
  idParams,
  pageQuery,
  route,
  wholeNumber,
  type ServerModule,
} from '../../platform/http';
import type { Limit, Limits } from '../../platform/limits';
import type { Platform } from '../../platform/platform';
import { openLongAnswers } from './longAnswers';
import { listComments, listReplies } from './reading';
import { deleteComment, editComment, findOwnVideo, postComment, setCommentsOpen } from './service';
import { comments } from './tables';

const POSTING: Limit = { what: 'comments', max: 30, windowS: 5 * 60 };
const MOST_REPLIES = 50;

const entity = string().oneOf(COMMENT_ENTITIES);
/** The longest emoji takes this many code units, yet counts as one character. */
const MAX_UNITS_A_CHARACTER = 16;
const message = string()
  .trim()
  .required(() => t('Write something first.'))
  .test(
    'seen',
    () => t('Write something first.'),
    (text = '') => !looksBlank(text),
  )
  .test(
    'length',
    () =>
      t('A comment takes at most {max, plural, one {# character} other {# characters}}.', {
        max: COMMENT_MAX_LENGTH,
      }),
    (text = '') =>
      text.length <= COMMENT_MAX_LENGTH * MAX_UNITS_A_CHARACTER &&
      countCharacters(text) <= COMMENT_MAX_LENGTH,
  );
const commentParams = object({ commentId: idField() });

export function commentsModule(
  { db, events, now }: Pick<Platform, 'db' | 'events' | 'now'>,
  limits: Limits,
): ServerModule {
  const waitForTurn = openLongAnswers();
  events.on('accountErasing', async (tx, { userId }) => {
    await tx.delete(comments).where(eq(comments.authorId, userId));
  });

  return {
    name: 'comments',
    exportUserData: async (userId) => ({
      comments: await db
        .select({
          itemId: comments.itemId,
          message: comments.message,
          createdAt: comments.createdAt,
        })
        .from(comments)
        .where(eq(comments.authorId, userId)),
    }),
    routes: [
      route({
        method: 'GET',
        url: '/api/studio/videos/:id/comments',
        access: 'user',
        summary: 'Whether one’s own video takes comments',
        answer: answers.commentSetting,
        params: idParams,
        async handler({ caller, params }) {
          const { video } = await findOwnVideo(db, caller, params.id);
          return { data: { open: !video?.commentsOff } };
        },
      }),
      route({
        method: 'PUT',
        url: '/api/studio/videos/:id/comments',
        access: 'user',
        summary: 'Turn a video’s comments on or off',
        answer: answers.commentSetting,
        params: idParams,
        body: object({ open: boolean().required() }),
        async handler({ caller, params, body: { open }, request }) {
          const { id } = await findOwnVideo(db, caller, params.id);
          await db.transaction((tx) => setCommentsOpen(tx, id, open));
          describeAct(request, {
            action: open ? phrase('Turn comments on') : phrase('Turn comments off'),
          });
          return { data: { open } };
        },
      }),
      route({
        method: 'GET',
        url: '/comment/:id',
        access: 'optional',
        summary: 'A page of the comments on an article, a post or a video',
        answer: answers.commentPage,
        note: '`total` counts replies too. With `replies`, a thread has only its first so many, and `moreReplies` if there are more. A video whose comments are off has none, and `closed`.',
        params: idParams,
        query: pageQuery.pick(['page']).shape({ entity, replies: wholeNumber(0, MOST_REPLIES) }),
        handler: ({ caller, params, query: { entity, ...asked }, reply }) =>
          listComments(
            db,
            caller,
            { ...params, entity },
            { ...asked, beforeLongAnswer: () => waitForTurn(reply) },
          ),
      }),
      route({
        method: 'GET',
        url: '/comment/:id/replies/:commentId',
        access: 'optional',
        summary: 'A page of the replies to a comment, oldest first',
        answer: answers.replyPage,
        note: 'Pass the `after` of the thread’s `moreReplies`, and then that of each page until it is null.',
        params: idParams.concat(commentParams),
        query: pageQuery
          .pick(['limit'])
          .shape({ after: wholeNumber(0, Number.MAX_SAFE_INTEGER).default(0) }),
        handler: ({ caller, params, query }) => listReplies(db, caller, params, query),
      }),
      route({
        method: 'POST',
        url: '/comment/:id',
        access: 'user',
        summary: 'Comment on an article, a post or a video, or reply to a comment',
        answer: answers.comment,
        params: idParams,
        body: object({
          id: idField()
            .optional()
            .meta({ description: 'Made by the caller. Sent again, it is stored once.' }),
          message,
          entity,
          replyId: idField()
            .notRequired()
            .transform((id: unknown) => id || null),
        }),
        async handler({ caller, params, body: { id: commentId, ...body } }) {
          // One whose answer was lost is there already, and must not be said to be refused.
          const isRepeat = commentId && (await db.$count(comments, eq(comments.id, commentId))) > 0;
          if (!isRepeat) await limits.spend(POSTING, caller.userId);
          return db.transaction((tx) =>
            postComment(tx, caller, { ...params, ...body, commentId }, now()),
          );
        },
      }),
      route({
        method: 'PUT',
        url: '/comment/edit/:commentId',
        access: 'user',
        summary: 'Edit one’s own comment',
        answer: answers.comment,
        params: commentParams,
        body: object({ message }),
        handler: ({ caller, params, body }) =>
          db.transaction((tx) => editComment(tx, caller, params.commentId, body.message, now())),
      }),
      route({
        method: 'DELETE',
        url: '/comment/delete/:commentId',
        access: 'user',
        summary: 'Delete a comment with its replies, as its author, the post’s star or an admin',
        answer: answers.deleted,
        params: commentParams,
        query: object({ entityId: string(), entity }),
        async handler({ caller, params }) {
          await db.transaction((tx) => deleteComment(tx, caller, params.commentId));
          return { deleted: true };
        },
      }),
    ],
  };
}
