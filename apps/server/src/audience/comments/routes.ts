import { answers } from '@houselights/contracts/answers';
import { COMMENT_ENTITIES } from '@houselights/contracts/comments';
import { COMMENT_MAX_LENGTH } from '@houselights/contracts/constants';
import { phrase, t } from '@houselights/contracts/i18n';
import { countCharacters, looksBlank } from '@houselights/contracts/schemas/typed';
import { eq } from 'drizzle-orm';
import { boolean, object, string } from 'yup';
import { describeAct } from '../../catalogue/audit';
import { idField, idParams, pageQuery, route, type ServerModule } from '../../platform/http';
import type { Platform } from '../../platform/platform';
import {
  deleteComment,
  editComment,
  findOwnVideo,
  listComments,
  postComment,
  setCommentsOpen,
} from './service';
import { comments } from './tables';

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

export function commentsModule({
  db,
  events,
  now,
}: Pick<Platform, 'db' | 'events' | 'now'>): ServerModule {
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
        note: '`total` counts replies too. A video whose comments are off has none, and `closed`.',
        params: idParams,
        query: pageQuery.pick(['page']).shape({ entity }),
        handler: ({ caller, params, query }) =>
          listComments(db, caller, { ...params, entity: query.entity }, query.page),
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
        handler: ({ caller, params, body: { id: commentId, ...body } }) =>
          db.transaction((tx) => postComment(tx, caller, { ...params, ...body, commentId }, now())),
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
