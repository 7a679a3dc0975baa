import { useArticle, useItemViewer, type ItemPage } from '@houselights/features/catalogue';
import { ArticleScreen } from '@houselights/ui/browse';
import type { ReactNode } from 'react';
import { useLoaderData } from 'react-router-dom';
import CommentsView from './CommentsView';

export function ArticleView(): ReactNode {
  const { subject, related } = useLoaderData<ItemPage<'blog' | 'post'>>();
  const reading = useArticle(subject);
  return (
    <ArticleScreen
      {...reading}
      {...useItemViewer(subject)}
      related={related}
      comments={!reading.locked && <CommentsView item={subject} />}
    />
  );
}
