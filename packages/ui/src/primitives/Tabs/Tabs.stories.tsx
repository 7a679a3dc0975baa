import type { Meta, StoryObj } from '@storybook/react';
import { expect, userEvent, waitFor, within } from '@storybook/test';
import { Film, Ticket } from 'lucide-react';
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

export const FirstSelected: Story = { args: { children: 'The Videos panel' } };
export const WithIcons: Story = {
  args: {
    tabs: [
      { id: 'Videos', label: 'Videos', icon: <Film /> },
      { id: 'Events', label: 'Events', icon: <Ticket /> },
    ],
  },
};

export const AsLinks: Story = {
  args: { value: 'Bio', tabs: meta.args.tabs.map((tab) => ({ ...tab, href: `/mara/${tab.id}` })) },
  play: async ({ canvasElement }) => {
    const links = within(within(canvasElement).getByRole('navigation', { name: 'Mara Quill' }));
    await expect(links.getByRole('link', { current: 'page' })).toHaveTextContent('Bio');
    await expect(links.getAllByRole('link').map((link) => link.tabIndex)).toEqual([0, 0, 0]);
  },
};

export const Overflowing: Story = {
  args: {
    value: 'Shop',
    tabs: ['Videos', 'Bio', 'Gallery', 'Events', 'Shop', 'Press'].map((id) => ({ id, label: id })),
  },
  decorators: [
    (Story) => (
      <div style={{ maxWidth: 280 }}>
        <Story />
      </div>
    ),
  ],
  play: async ({ canvasElement }) => {
    const tab = within(canvasElement).getByRole('tab', { selected: true });
    const edge = canvasElement.getBoundingClientRect().left + 280;
    await waitFor(() => expect(tab.getBoundingClientRect().right).toBeLessThanOrEqual(edge));
  },
};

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
