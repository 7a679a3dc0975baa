import type { WaitingShow } from '@houselights/contracts/membership';
import type { Meta, StoryObj } from '@storybook/react';
import { screen, userEvent, within } from '@storybook/test';
import { hoursFromNow } from '../../fixtures';
import { asSection, click, fetched } from '../../fixtures/console';
import { submits } from '../../fixtures/forms';
import { called } from '../../fixtures/keyboard';
import { WaitingShows } from './WaitingShows';

const show: WaitingShow = {
  _id: 's',
  title: 'Lanterns on the Weir',
  description: 'Two sets of new songs, played from the lock-keeper’s kitchen.',
  artwork: null,
  host: 'marsh_harrier',
  startsAt: hoursFromNow(72),
  isInstant: false,
  isPrivate: true,
  price: { cents: 1200, coins: null },
  version: 'v1',
};

const meta = {
  title: 'Console/WaitingShows',
  component: WaitingShows,
  decorators: [asSection],
  args: { ...fetched([show]), decision: submits() },
} satisfies Meta<typeof WaitingShows>;
export default meta;
type Story = StoryObj<typeof meta>;

export const Waiting: Story = {};

export const Approving: Story = {
  play: async ({ args }) => {
    await click('Approve');
    const dialog = within(await screen.findByRole('dialog'));
    await userEvent.click(dialog.getByRole('button', { name: 'Approve' }));
    await called(args.decision.onSubmit, { id: 's', approve: true, version: 'v1', note: '' });
  },
};
