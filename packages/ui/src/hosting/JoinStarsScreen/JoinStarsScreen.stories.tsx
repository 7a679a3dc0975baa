import type { Meta, StoryObj } from '@storybook/react';
import { expect, fn } from '@storybook/test';
import { submits } from '../../fixtures/forms';
import { FAILED, inLayout, LOADING, ready } from '../../fixtures/frame';
import { called, fill, press } from '../../fixtures/keyboard';
import { JoinStarsScreen } from './JoinStarsScreen';

const meta = {
  title: 'Screens/Hosting/Join as an artist',
  component: JoinStarsScreen,
  parameters: { layout: 'fullscreen' },
  decorators: [
    (Story, context) => inLayout('default', '/join', !context.parameters.guest)(Story, context),
  ],
  args: {
    ...submits(),
    standing: ready('open' as const),
    studioHref: '/studio',
    onRetry: fn(),
    onLogIn: fn(),
  },
} satisfies Meta<typeof JoinStarsScreen>;
export default meta;
type Story = StoryObj<typeof meta>;

export const Registering: Story = {
  play: async ({ args }) => {
    await fill({
      'Stage name': 'Ashby',
      'Page address': 'Ashby',
      Category: 'Folk',
      Bio: 'Songs about rivers.',
    });
    await press(/I hold the rights/, 'checkbox');
    await press('Register as an artist');
    await called(args.onSubmit, expect.objectContaining({ urlId: 'ashby', category: 'Folk' }));
  },
};

export const Pending: Story = { args: { standing: ready('pending' as const) } };

export const Blank: Story = {};

export const Guest: Story = {
  parameters: { guest: true },
  args: { standing: ready('guest' as const) },
};

export const AStarHadThisAddress: Story = {
  ...Guest,
  args: { ...Guest.args, movedStar: { title: 'Join', href: '/join-star' } },
};

export const Declined: Story = { args: { standing: ready('declined' as const) } };

export const Accepted: Story = { args: { standing: ready('artist' as const) } };

export const Loading: Story = { args: { standing: LOADING } };

export const Failed: Story = { args: { standing: FAILED } };
