import type { Meta, StoryObj } from '@storybook/react';
import { expect, userEvent, waitFor, within } from '@storybook/test';
import { ThemeSwitch } from './ThemeSwitch';

const meta = { title: 'Shell/ThemeSwitch', component: ThemeSwitch } satisfies Meta<
  typeof ThemeSwitch
>;
export default meta;
type Story = StoryObj<typeof meta>;

export const ThereAndBack: Story = {
  play: async ({ canvasElement }) => {
    const page = within(canvasElement);
    const scheme = () => document.documentElement.dataset.scheme;
    const before = scheme();
    await userEvent.click(page.getByRole('button'));
    await waitFor(() => expect(scheme()).not.toBe(before));
    await userEvent.keyboard('{Enter}');
    await waitFor(() => expect(scheme()).toBe(before));
  },
};
