import type { Meta, StoryObj } from '@storybook/react';
import { fn, screen } from '@storybook/test';
import { blog, comments, detailed, essay, feedOf, gallery, post } from '../../fixtures';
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

export const PostWithAGallery: Story = {
  args: {
    article: ready(
      detailed(post, { body: 'Three nights, in pictures.', gallery: gallery.slice(0, 3) }),
    ),
  },
  play: async () => void (await screen.findByRole('button', { name: 'The balcony' })),
};

export const LockedPost: Story = { args: { article: ready(detailed(post)), locked: true } };

export const Loading: Story = { args: { article: LOADING } };

export const Failed: Story = { args: { article: FAILED } };
