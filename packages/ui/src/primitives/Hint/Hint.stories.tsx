import type { Meta, StoryObj } from '@storybook/react';
import { expect, userEvent, within } from '@storybook/test';
import { Info } from 'lucide-react';
import { IconButton } from '..';
import { Hint } from './Hint';

const meta = {
  title: 'Primitives/Hint',
  component: Hint,
  args: {
    text: 'Held funds return when you are outbid.',
    children: (
      <IconButton label="About holds">
        <Info />
      </IconButton>
    ),
  },
  decorators: [
    (Story) => (
      <div style={{ padding: '56px 140px' }}>
        <Story />
      </div>
    ),
  ],
} satisfies Meta<typeof Hint>;
export default meta;
type Story = StoryObj<typeof meta>;

export const OpenedByKeyboard: Story = {
  play: async ({ canvasElement }) => {
    const page = within(canvasElement);
    await userEvent.tab();
    await expect(await page.findByRole('tooltip')).toBeVisible();
  },
};
