import type { Instant } from './api';

// eslint-disable-next-line words/no-bare-string -- The API's own names.
export const COMMENT_ENTITIES = ['Posts', 'Blogs', 'Videos'] as const;
export type CommentEntity = (typeof COMMENT_ENTITIES)[number];

export interface Comment {
  _id: string;
  message: string;
  entity: CommentEntity;
  /** The comment that this one answers. Replies are one level deep. */
  replyId: string | null;
  replies: Comment[];
  author: { _id: string; userName: string; avatar: string | null; avatarColor: string };
  createdAt: Instant;
  editedAt: Instant | null;
  canEdit: boolean;
  canDelete: boolean;
}

export type ComposerMode =
  | { kind: 'none' }
  | { kind: 'replying'; commentId: string; userName: string }
  | { kind: 'editing'; commentId: string };
