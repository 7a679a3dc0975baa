import type { Blog, Post } from '@houselights/contracts/catalogue';
import { useArticle, useItemViewer, type ItemPage } from '@houselights/features/catalogue';
import { useComments } from '@houselights/features/comments';
import { useReport } from '@houselights/features/reports';
import { ArticleScreen } from '@houselights/ui/browse';
import { CommentThread } from '@houselights/ui/comments';
import type { ReactNode } from 'react';
import { useLoaderData } from 'react-router-dom';

function Comments({ article }: { article: Blog | Post }): ReactNode {
  return <CommentThread {...useComments(article)} onReport={useReport('comment')} />;
}

export function ArticleView(): ReactNode {
  const { subject, related } = useLoaderData<ItemPage<'blog' | 'post'>>();
  const reading = useArticle(subject);
  return (
    <ArticleScreen
      {...reading}
      {...useItemViewer(subject)}
      related={related}
      comments={!reading.locked && <Comments article={subject} />}
    />
  );
}
