import type { Instant } from './api';

// eslint-disable-next-line words/no-bare-string -- The API's own names.
export const COMMENT_ENTITIES = ['Posts', 'Blogs', 'Videos'] as const;
export type CommentEntity = (typeof COMMENT_ENTITIES)[number];

export interface MoreReplies {
  /** All the replies of the thread, with those that are here. */
  total: number;
  /** Where the next page of them begins. */
  after: number;
}

export interface Comment {
  _id: string;
  message: string;
  entity: CommentEntity;
  /** The comment that this one answers. Replies are one level deep. */
  replyId: string | null;
  replies: Comment[];
  /** Only on a thread that has more replies than were asked for. */
  moreReplies?: MoreReplies;
  author: { _id: string; userName: string; avatar: string | null; avatarColor: string };
  createdAt: Instant;
  editedAt: Instant | null;
  canEdit: boolean;
  canDelete: boolean;
}

/** How many replies a thread has, whether or not they have all been read. */
export const replyCount = ({ replies, moreReplies }: Comment): number =>
  Math.max(replies.length, moreReplies?.total ?? 0);

/** These threads and their replies, as a page's `total` counts them. */
export const countComments = (threads: Comment[]): number =>
  threads.reduce((sum, thread) => sum + 1 + replyCount(thread), 0);

export type ComposerMode =
  | { kind: 'none' }
  | { kind: 'replying'; commentId: string; userName: string }
  | { kind: 'editing'; commentId: string };
