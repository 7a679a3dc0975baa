import type { Meta, StoryObj } from '@storybook/react';
import { fn } from '@storybook/test';
import { site } from '../../fixtures';
import { FAILED, LOADING, ready } from '../../fixtures/frame';
import { TvCodeScreen } from './TvCodeScreen';

const meta = {
  title: 'Screens/Accounts/TV code',
  component: TvCodeScreen,
  parameters: { layout: 'fullscreen' },
  args: {
    onRetry: fn(),
    pairing: ready({ code: 'KQ7M-2XWD', url: `${site.url}/check-qr?code=KQ7M2XWD` }),
  },
} satisfies Meta<typeof TvCodeScreen>;
export default meta;
type Story = StoryObj<typeof meta>;

export const Waiting: Story = {};

export const Loading: Story = { args: { pairing: LOADING } };

export const Failed: Story = { args: { pairing: FAILED } };
