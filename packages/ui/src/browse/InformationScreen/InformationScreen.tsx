import type { Loadable } from '@houselights/contracts/api';
import type { InformationPage } from '@houselights/contracts/pages';
import type { ReactNode } from 'react';
import { FailedState, Page } from '../../primitives';
import { ProseSkeleton } from '../ArticleScreen/ArticleScreen';
import { Prose } from '../Prose/Prose';

export interface InformationScreenProps {
  /** The page's title and Markdown. */
  page: Loadable<Pick<InformationPage, 'title' | 'body'>>;
  /** Called by "Try again". */
  onRetry?: () => void;
}

/** A page that the operator writes: `/terms`, `/privacy`, `/personaldata` and `/info/<slug>`. */
export function InformationScreen({ page, onRetry }: InformationScreenProps): ReactNode {
  if (page.status === 'loading') return <ProseSkeleton />;
  if (page.status === 'failed')
    return (
      <Page>
        <FailedState level={1} message={page.message} onRetry={onRetry} />
      </Page>
    );
  return (
    <Page width="prose" title={page.data.title}>
      <Prose markdown={page.data.body} />
    </Page>
  );
}
