import type { Meta, StoryObj } from '@storybook/react';
import { expect, screen, userEvent } from '@storybook/test';
import { QuickBar } from './QuickBar';

const meta = { title: 'Shell/QuickBar', component: QuickBar } satisfies Meta<typeof QuickBar>;
export default meta;
type Story = StoryObj<typeof meta>;

export const ComingSoon: Story = {
  play: async () => {
    await userEvent.tab();
    await userEvent.tab();
    await expect(await screen.findByRole('tooltip')).toHaveTextContent('Coming soon');
  },
};

export const Default: Story = {};

export const WithoutAShop: Story = { parameters: { site: { links: {} } } };
