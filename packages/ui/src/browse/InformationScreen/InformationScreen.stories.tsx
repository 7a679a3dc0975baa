import type { Meta, StoryObj } from '@storybook/react';
import { fn } from '@storybook/test';
import { FAILED, inLayout, LOADING, ready } from '../../fixtures/frame';
import { InformationScreen } from './InformationScreen';

const meta = {
  title: 'Screens/Browse/Information',
  component: InformationScreen,
  parameters: { layout: 'fullscreen' },
  decorators: [inLayout('default')],
  args: {
    page: ready({
      title: 'Privacy',
      body: 'We keep what the site needs to work, and no more.\n\n## What we keep\n\n| What | Why |\n| --- | --- |\n| Your email address | To sign you in |\n| What you watched | To resume it |\n\nYou can [take it or erase it](/personaldata) at any time.',
    }),
  },
} satisfies Meta<typeof InformationScreen>;
export default meta;
type Story = StoryObj<typeof meta>;

export const Privacy: Story = {};

export const Loading: Story = { args: { page: LOADING } };

export const Failed: Story = { args: { page: FAILED, onRetry: fn() } };
