import type { Meta, StoryObj } from '@storybook/react';
import { expect, userEvent, within } from '@storybook/test';
import { useState } from 'react';
import { Tabs } from './Tabs';

const meta = {
  title: 'Primitives/Tabs',
  component: Tabs,
  args: {
    label: 'Mara Quill',
    value: 'Videos',
    tabs: ['Videos', 'Bio', 'Gallery'].map((id) => ({ id, label: id })),
  },
} satisfies Meta<typeof Tabs>;
export default meta;
type Story = StoryObj<typeof meta>;

export const ByKeyboard: Story = {
  render: function Render(args) {
    const [value, setValue] = useState(args.value);
    return (
      <Tabs {...args} value={value} onChange={setValue}>
        The {value} panel
      </Tabs>
    );
  },
  play: async ({ canvasElement }) => {
    const page = within(canvasElement);
    await userEvent.tab();
    await userEvent.keyboard('{End}{ArrowLeft}');
    await expect(page.getByRole('tab', { name: 'Bio', selected: true })).toHaveFocus();
  },
};
