import type { Meta, StoryObj } from '@storybook/react';
import { fn } from '@storybook/test';
import { ready } from '../../fixtures/frame';
import { fill, press, see } from '../../fixtures/keyboard';
import { EmbedSites } from './EmbedSites';

const meta = {
  title: 'Screens/Console/Embedding',
  component: EmbedSites,
  args: {
    value: ready({ origins: ['https://velvethours.example', 'https://*.lantern.example'] }),
    submission: { status: 'idle' },
    onRetry: fn(),
    onSubmit: fn(),
  },
} satisfies Meta<typeof EmbedSites>;
export default meta;
type Story = StoryObj<typeof meta>;

export const Allowed: Story = {};

export const NotAWebsite: Story = {
  play: async () => {
    await fill({ 'Allowed websites': '*' });
    await press('Save the websites');
    await see(/is not the address of a website/);
  },
};
