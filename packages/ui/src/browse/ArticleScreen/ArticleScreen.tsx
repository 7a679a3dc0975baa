import type { Loadable } from '@houselights/contracts/api';
import type { Blog, Detailed, Item, Post } from '@houselights/contracts/catalogue';
import { t } from '@houselights/contracts/i18n';
import { styled } from '@mui/material/styles';
import { ArrowLeft, Lock } from 'lucide-react';
import type { ReactNode } from 'react';
import { Shelf } from '../../catalogue';
import { Sections } from '../../catalogue/Shelf/Shelf';
import {
  Button,
  Card,
  EmptyState,
  FailedState,
  Heading,
  Page,
  Picture,
  Skeleton,
  Stack,
  Text,
} from '../../primitives';
import { vars } from '../../theme';
import { Facts } from '../DetailsScreen/Facts';
import { Gallery } from '../Gallery/Gallery';
import { ItemActions, type ItemViewerProps } from '../ItemActions/ItemActions';
import { StarLink } from '../ItemActions/StarLink';
import { Prose } from '../Prose/Prose';

const Cover = styled(Picture)({ borderRadius: vars.radius.large });
const Below = styled('div')({
  marginTop: 48,
  paddingTop: 40,
  borderTop: `1px solid ${vars.color.border}`,
});

export function ProseSkeleton(): ReactNode {
  return (
    <Page width="prose">
      <Stack role="status" aria-label={t('Loading')} gap={2}>
        <Skeleton width="75%" height={56} />
        {[100, 96, 100, 58, 100, 92, 40].map((percent, index) => (
          <Skeleton key={index} width={`${percent}%`} />
        ))}
      </Stack>
    </Page>
  );
}

export interface ArticleScreenProps extends ItemViewerProps {
  /** A blog article, or a star's post. */
  article: Loadable<Detailed<Blog | Post>>;
  /** Shows only the title and a way to log in: a guest on a star's post. */
  locked?: boolean;
  /** A CommentThread. */
  comments?: ReactNode;
  /** Shown as "Keep reading". */
  related?: readonly Item[];
  /** Called by the locked post's button. */
  onLogIn?: () => void;
  /** Called by "Try again". */
  onRetry?: () => void;
}

/** A blog article at `/blog/<id>`, or a star's post at `/<urlId>/posts/<id>`. */
export function ArticleScreen({
  article: loadable,
  locked = false,
  comments,
  related = [],
  viewer,
  onToggleFavorite,
  onReport,
  onLogIn,
  onRetry,
}: ArticleScreenProps): ReactNode {
  if (loadable.status === 'loading') return <ProseSkeleton />;
  if (loadable.status === 'failed')
    return (
      <Page>
        <FailedState level={1} message={loadable.message} onRetry={onRetry} />
      </Page>
    );
  const article = loadable.data;
  const star = article.kind === 'post' ? article.star : null;
  return (
    <>
      <Page width="prose">
        <Stack as="article" gap={6}>
          <Stack gap={3} align="start">
            <Button
              variant="ghost"
              size="small"
              icon={<ArrowLeft />}
              href={star ? `/${star.urlId}` : '/blog'}
              style={{ marginInlineStart: -14 }}
            >
              {star ? <bdi>{star.title}</bdi> : t('Blog')}
            </Button>
            <Heading
              level={1}
              dir="auto"
              style={{ alignSelf: 'stretch', overflowWrap: 'anywhere' }}
            >
              {article.title}
            </Heading>
            {article.kind === 'blog' && (
              <Text
                variant="lead"
                dir="auto"
                tone="muted"
                style={{ alignSelf: 'stretch', whiteSpace: 'pre-line', overflowWrap: 'anywhere' }}
              >
                {article.description}
              </Text>
            )}
          </Stack>
          {locked ? (
            <Card>
              <EmptyState
                level={2}
                icon={<Lock />}
                title={t('Log in to read this post')}
                message={t('Posts from the stars are free with an account.')}
                action={
                  onLogIn && <Button onClick={() => onLogIn()}>{t('Log in or sign up')}</Button>
                }
              />
            </Card>
          ) : (
            <>
              <Stack direction="row" justify="space-between" wrap>
                <Stack direction="row" wrap>
                  <StarLink star={article.star} />
                  <Facts item={article} />
                </Stack>
                <ItemActions
                  item={article}
                  viewer={viewer}
                  onToggleFavorite={onToggleFavorite}
                  onReport={onReport}
                />
              </Stack>
              {(article.backdrop ?? article.artwork) && (
                <Cover
                  image={article.backdrop ?? article.artwork}
                  ratio="2 / 1"
                  sizes="(min-width: 768px) 720px, 100vw"
                  priority
                />
              )}
              {article.body && <Prose markdown={article.body} />}
              {article.gallery.length > 0 && <Gallery pictures={article.gallery} />}
            </>
          )}
        </Stack>
        {!locked && comments && <Below>{comments}</Below>}
      </Page>
      <Sections style={{ paddingTop: 0 }}>
        <Shelf title={t('Keep reading')} items={related} />
      </Sections>
    </>
  );
}
