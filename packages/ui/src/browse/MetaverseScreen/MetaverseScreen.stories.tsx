import type { Meta, StoryObj } from '@storybook/react';
import { fn } from '@storybook/test';
import { detailed, panorama, programs, venue } from '../../fixtures';
import { drawnPanorama, FAILED, inLayout, LOADING, ready } from '../../fixtures/frame';
import { MetaverseScreen } from './MetaverseScreen';

const meta = {
  title: 'Screens/Browse/Metaverse',
  component: MetaverseScreen,
  parameters: { layout: 'fullscreen' },
  decorators: [inLayout('empty')],
  args: { venue: ready(detailed(venue, { panorama })), events: programs, onRetry: fn() },
} satisfies Meta<typeof MetaverseScreen>;
export default meta;
type Story = StoryObj<typeof meta>;

export const Ready: Story = {
  play: async ({ canvasElement }) => void (await drawnPanorama(canvasElement)),
};

export const NoPanorama: Story = { args: { venue: ready(detailed(venue)), events: [] } };

export const Empty: Story = { args: { venue: ready(null), events: [] } };

export const Loading: Story = { args: { venue: LOADING, events: [] } };

export const Failed: Story = { args: { venue: FAILED, events: [] } };
