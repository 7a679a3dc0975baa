import type { Meta, StoryObj } from '@storybook/react';
import { expect, fn, screen, userEvent } from '@storybook/test';
import { framed } from '../../fixtures/frame';
import { fits, largeTextOnPhone } from '../../fixtures/shell';
import { SecondaryPanel } from './SecondaryPanel';

const meta = {
  title: 'Shell/SecondaryPanel',
  component: SecondaryPanel,
  parameters: framed,
  args: { open: true, onClose: fn() },
} satisfies Meta<typeof SecondaryPanel>;
export default meta;
type Story = StoryObj<typeof meta>;

export const Open: Story = {
  play: async ({ args }) => {
    await screen.findByRole('dialog');
    await userEvent.keyboard('{Escape}');
    await expect(args.onClose).toHaveBeenCalledOnce();
  },
};

export const NoOutsideLinks: Story = {
  parameters: { site: { links: {} } },
  play: async () => {
    await screen.findByRole('link', { name: 'Venues' });
    await expect(screen.queryByRole('link', { name: 'Marketplace' })).toBeNull();
  },
};

export const LargeText: Story = {
  ...largeTextOnPhone,
  play: async () => fits(await screen.findByRole('dialog')),
};
