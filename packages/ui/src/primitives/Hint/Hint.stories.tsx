import type { Meta, StoryObj } from '@storybook/react';
import { expect, screen, userEvent } from '@storybook/test';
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
  play: async () => {
    await userEvent.tab();
    await expect(await screen.findByRole('tooltip')).toBeVisible();
  },
};

export const Closed: Story = {};
