import type { Blog, Post, Video } from '@houselights/contracts/catalogue';
import { useComments } from '@houselights/features/comments';
import { useReport } from '@houselights/features/reports';
import { CommentThread } from '@houselights/ui/comments';
import type { ReactNode } from 'react';

export default function CommentsView({ item }: { item: Blog | Post | Video }): ReactNode {
  return <CommentThread {...useComments(item)} onReport={useReport('comment')} />;
}
