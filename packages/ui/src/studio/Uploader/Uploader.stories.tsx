import type { Meta, StoryObj } from '@storybook/react';
import { expect, fireEvent, screen } from '@storybook/test';
import { upload, uploader } from '../../fixtures/backstage';
import { asSection } from '../../fixtures/console';
import { called, press } from '../../fixtures/keyboard';
import { Uploader } from './Uploader';

const zone = () => screen.getByRole('group', { name: 'Upload videos' });

const meta = {
  title: 'Studio/Uploader',
  component: Uploader,
  decorators: [asSection],
  args: { ...uploader, uploads: [] },
} satisfies Meta<typeof Uploader>;
export default meta;
type Story = StoryObj<typeof meta>;

export const Ready: Story = {
  play: async ({ args }) => {
    const dataTransfer = new DataTransfer();
    dataTransfer.items.add(new File(['film'], 'dropped.mp4'));
    await fireEvent(zone(), new DragEvent('drop', { dataTransfer, bubbles: true }));
    await called(args.onChoose, [expect.objectContaining({ name: 'dropped.mp4' })], 'flat');
  },
};

export const DraggingOver: Story = {
  play: async () => {
    await fireEvent.dragOver(zone());
  },
};

export const Uploading: Story = {
  args: { uploads: [upload] },
  play: () =>
    expect(screen.getByRole('progressbar', { name: upload.name })).toHaveAttribute(
      'aria-valuenow',
      '60',
    ),
};

export const Reconnecting: Story = { args: { uploads: [{ ...upload, status: 'reconnecting' }] } };

export const Paused: Story = { args: { uploads: [{ ...upload, status: 'paused' }] } };

export const Stopped: Story = {
  args: { uploads: [{ ...upload, status: 'failed', failure: 'The site cannot be reached.' }] },
  play: async ({ args }) => {
    await press('Resume');
    await called(args.onResume, upload.id);
  },
};
