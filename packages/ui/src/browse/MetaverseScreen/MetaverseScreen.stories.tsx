import type { Meta, StoryObj } from '@storybook/react';
import { fn } from '@storybook/test';
import { detailed, panorama, programs, venue } from '../../fixtures';
import { FAILED, inLayout, LOADING, ready, drawnPanorama } from '../../fixtures/frame';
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

export const EmptyFailedAndLoading: Story = {
  render: (args) => (
    <>
      {[ready(null), FAILED, LOADING].map((state) => (
        <MetaverseScreen key={state.status} venue={state} onRetry={args.onRetry} />
      ))}
    </>
  ),
};
