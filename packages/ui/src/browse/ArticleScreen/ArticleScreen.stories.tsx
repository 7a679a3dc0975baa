import type { Meta, StoryObj } from '@storybook/react';
import { fn, screen } from '@storybook/test';
import { blog, comments, detailed, essay, feedOf, post, wide } from '../../fixtures';
import { FAILED, inLayout, LOADING, ready } from '../../fixtures/frame';
import { CommentThread } from '../../comments';
import { ArticleScreen } from './ArticleScreen';

const meta = {
  title: 'Screens/Browse/Article',
  component: ArticleScreen,
  parameters: { layout: 'fullscreen' },
  decorators: [inLayout('default')],
  args: {
    article: ready(detailed(blog, { body: essay })),
    onToggleFavorite: fn(),
    onLogIn: fn(),
    onRetry: fn(),
  },
} satisfies Meta<typeof ArticleScreen>;
export default meta;
type Story = StoryObj<typeof meta>;

export const Blog: Story = {
  args: {
    comments: (
      <CommentThread
        feed={feedOf(comments, { total: 3 })}
        signedIn
        mode={{ kind: 'none' }}
        draft=""
        onDraftChange={fn()}
        onSubmit={fn()}
        onCancel={fn()}
        onReply={fn()}
        onEdit={fn()}
        onDelete={fn()}
        onLogIn={fn()}
        onLoadMore={fn()}
      />
    ),
  },
};

export const LockedPostLoadingAndFailed: Story = {
  render: (args) => (
    <>
      <ArticleScreen {...args} article={ready(detailed(post))} locked />
      <ArticleScreen {...args} article={LOADING} />
      <ArticleScreen {...args} article={FAILED} />
    </>
  ),
};

const gallery = [wide(2), wide(4), wide(7)].flatMap((image, index) =>
  image ? [{ image, caption: `Night ${index + 1}` }] : [],
);

export const PostWithAGallery: Story = {
  args: { article: ready(detailed(post, { body: 'Three nights, in pictures.', gallery })) },
  play: async () => void (await screen.findByRole('button', { name: 'Night 3' })),
};
