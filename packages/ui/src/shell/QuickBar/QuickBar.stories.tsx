import type { Meta, StoryObj } from '@storybook/react';
import { expect, userEvent, within } from '@storybook/test';
import { QuickBar } from './QuickBar';

const meta = { title: 'Shell/QuickBar', component: QuickBar } satisfies Meta<typeof QuickBar>;
export default meta;
type Story = StoryObj<typeof meta>;

export const ComingSoon: Story = {
  play: async ({ canvasElement }) => {
    const page = within(canvasElement);
    await userEvent.tab();
    await userEvent.tab();
    await expect(await page.findByRole('tooltip')).toHaveTextContent('Coming soon');
  },
};
