import type { Meta, StoryObj } from '@storybook/react';
import { expect, fn, screen, userEvent, waitFor } from '@storybook/test';
import { Check, ScrollText, Ticket, Trash2 } from 'lucide-react';
import { useState } from 'react';
import { framed } from '../../fixtures/frame';
import { press } from '../../fixtures/keyboard';
import { inView } from '../../fixtures/shell';
import { Button, Text } from '../../primitives';
import { Dialog } from './Dialog';

const RULES = [
  'Be kind in the chat. The host and their moderators may time out or ban anyone who is not.',
  'A ticket is for one account, and opens the replay as well as the show itself.',
  'Do not record or pass on a show. It belongs to the artists who made it.',
  'A tip goes to the host at once, and the whole room sees it.',
  'If a show is cancelled, every ticket is refunded in full, and you are told by mail.',
  'A show may start a little late. The page opens by itself when it does.',
  'Some shows use flashing lights. The host says so in the description.',
  'Report anything that troubles you. Only the site’s admins see who reported it.',
];

const meta = {
  title: 'Modals/Dialog',
  component: Dialog,
  parameters: framed,
  args: {
    icon: <Ticket />,
    title: 'Doors open at eight',
    message: 'Your ticket also opens the replay.',
    actions: <Button>Got it</Button>,
    onDismiss: fn(),
  },
} satisfies Meta<typeof Dialog>;
export default meta;
type Story = StoryObj<typeof meta>;

export const Default: Story = {};

export const Success: Story = {
  args: { icon: <Check />, tone: 'success', title: 'Your seat is booked' },
};

export const Danger: Story = {
  args: {
    icon: <Trash2 />,
    tone: 'danger',
    title: 'Delete this recording?',
    message: 'It cannot be brought back.',
    actions: <Button variant="danger">Delete</Button>,
  },
};

export const CannotBeDismissed: Story = {
  args: { onDismiss: undefined },
  play: async () => {
    await screen.findByRole('dialog');
    await expect(screen.queryByRole('button', { name: 'Close' })).toBeNull();
  },
};

export const LongBodyWithFooter: Story = {
  args: {
    icon: <ScrollText />,
    title: 'House rules',
    message: undefined,
    children: RULES.map((rule) => <Text key={rule}>{rule}</Text>),
  },
  play: () => inView('Got it'),
};

export const TrapsAndReturnsFocus: Story = {
  render: function Render(args) {
    const [open, setOpen] = useState(false);
    const close = () => setOpen(false);
    return (
      <>
        <Button onClick={() => setOpen(true)}>Open</Button>
        {open && (
          <Dialog {...args} onDismiss={close} actions={<Button onClick={close}>Got it</Button>} />
        )}
      </>
    );
  },
  play: async () => {
    await press('Open');
    const dialog = await screen.findByRole('dialog', { name: 'Doors open at eight' });
    for (let presses = 0; presses < 4; presses += 1) {
      await userEvent.tab();
      await expect(dialog).toContainElement(document.activeElement as HTMLElement);
    }
    await userEvent.keyboard('{Escape}');
    await waitFor(() => expect(screen.getByRole('button', { name: 'Open' })).toHaveFocus());
    await userEvent.keyboard('{Enter}');
  },
};
