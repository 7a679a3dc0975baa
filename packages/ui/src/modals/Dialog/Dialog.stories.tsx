import type { Meta, StoryObj } from '@storybook/react';
import { expect, screen, userEvent, waitFor } from '@storybook/test';
import { Ticket } from 'lucide-react';
import { useState } from 'react';
import { framed } from '../../fixtures/frame';
import { press } from '../../fixtures/keyboard';
import { Button } from '../../primitives';
import { Dialog } from './Dialog';

const meta = {
  title: 'Modals/Dialog',
  component: Dialog,
  parameters: framed,
  args: {
    icon: <Ticket />,
    title: 'Doors open at eight',
    message: 'Your ticket also opens the replay.',
  },
} satisfies Meta<typeof Dialog>;
export default meta;
type Story = StoryObj<typeof meta>;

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
