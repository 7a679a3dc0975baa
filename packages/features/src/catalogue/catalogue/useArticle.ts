import type { Answer } from '@houselights/contracts/answers';
import type { Loadable } from '@houselights/contracts/api';
import type { Blog, Detailed, Post } from '@houselights/contracts/catalogue';
import { useOpenModal } from '../../runtime/modals';
import { useResource } from '../../runtime/resources';
import { useUser } from '../../accounts/session';
import { useView } from '../views';

type Article = Detailed<Blog | Post>;

export interface Reading {
  article: Loadable<Article>;
  /** A guest sees only a post's title. */
  locked: boolean;
  onLogIn(): void;
  onRetry(): void;
}

/** The article to show. A post that was rendered for a guest is read again once the user is known. */
export function useArticle(loaded: Article): Reading {
  const user = useUser();
  const withheld = loaded.kind === 'post' && loaded.body === null;
  const { loadable, reload } = useResource<Answer<'detailedItem'> & { data: Article }>(
    user && withheld ? `/api/posts/${loaded._id}` : null,
  );
  const openModal = useOpenModal();
  const locked = loaded.kind === 'post' && !user;
  useView(locked ? null : loaded._id);
  return {
    article:
      loadable.status === 'failed'
        ? loadable
        : { status: 'ready', data: loadable.status === 'ready' ? loadable.data.data : loaded },
    locked,
    onLogIn: () => openModal({ kind: 'needAuth' }),
    onRetry: reload,
  };
}
