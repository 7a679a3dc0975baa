import type { Meta, StoryObj } from '@storybook/react';
import { userEvent } from '@storybook/test';
import { panorama, venue } from '../../fixtures';
import { drawnPanorama } from '../../fixtures/frame';
import type { Image } from '@houselights/contracts/media';
import { Panorama } from './Panorama';

const meta = {
  title: 'Player/Panorama',
  component: Panorama,
  args: { image: panorama as Image, label: venue.title },
  decorators: [
    (Story) => (
      <div style={{ maxWidth: 720 }}>
        <Story />
      </div>
    ),
  ],
} satisfies Meta<typeof Panorama>;
export default meta;
type Story = StoryObj<typeof meta>;

export const Ahead: Story = {
  // Unlike a play function, this runs in every language.
  experimental_afterEach: async ({ canvasElement }) => void (await drawnPanorama(canvasElement)),
};

export const TurnedByKeyboard: Story = {
  play: async ({ canvasElement }) => {
    (await drawnPanorama(canvasElement)).focus();
    await userEvent.keyboard('{ArrowLeft}{ArrowLeft}{ArrowUp}');
  },
};
