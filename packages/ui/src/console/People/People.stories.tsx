import type { Person } from '@houselights/contracts/console';
import type { Meta, StoryObj } from '@storybook/react';
import { fn } from '@storybook/test';
import { paged } from '../../fixtures/backstage';
import { asSection, click, createdAt } from '../../fixtures/console';
import { framed } from '../../fixtures/frame';
import { People } from './People';

const person = (userName: string, fields: Partial<Person> = {}): Person => ({
  _id: userName,
  userName,
  email: `${userName}@example.com`,
  avatarColor: '#245fa6',
  role: 'user',
  isArtist: false,
  suspended: false,
  createdAt,
  ...fields,
});

const meta = {
  title: 'Console/People',
  component: People,
  decorators: [asSection],
  args: {
    records: paged([
      person('maraquill', { isArtist: true }),
      person('robin_watches'),
      person('jo_at_the_desk', { staff: ['support', 'moderator'] }),
      person('house_manager', { role: 'admin' }),
    ]),
    working: [],
    onSuspend: fn(),
  },
} satisfies Meta<typeof People>;
export default meta;
type Story = StoryObj<typeof meta>;

export const FanArtistAndAdmin: Story = { tags: ['phone'] };

export const Suspended: Story = {
  args: { records: paged([person('tout_99', { suspended: true })]) },
};

export const ConfirmingASuspension: Story = {
  args: { records: paged([person('tout_99')]) },
  parameters: framed,
  play: () => click('Suspend'),
};
