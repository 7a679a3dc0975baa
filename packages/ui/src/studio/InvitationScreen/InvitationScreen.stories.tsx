import type { Invitation } from '@houselights/contracts/lineUps';
import type { Meta, StoryObj } from '@storybook/react';
import { click, fetched } from '../../fixtures/console';
import { submits } from '../../fixtures/forms';
import { called, press } from '../../fixtures/keyboard';
import { InvitationScreen } from './InvitationScreen';

const meta = {
  title: 'Studio/InvitationScreen',
  component: InvitationScreen,
  parameters: { layout: 'fullscreen' },
  args: {
    ...fetched<Invitation>({
      state: 'open',
      terms: { title: 'Juno Vale', operatorPercent: 15, plan: 'Season' },
    }),
    email: 'juno@example.test',
    accept: submits(),
  },
} satisfies Meta<typeof InvitationScreen>;
export default meta;
type Story = StoryObj<typeof meta>;

export const Open: Story = {
  play: async ({ args }) => {
    await press('I hold the rights to what I will publish', 'checkbox');
    await click('Accept the invitation');
    await called(args.accept.onSubmit, { rights: true });
  },
};

export const RunOut: Story = { args: fetched<Invitation>({ state: 'expired', terms: null }) };

export const Revoked: Story = { args: fetched<Invitation>({ state: 'none', terms: null }) };

export const Accepted: Story = { args: fetched<Invitation>({ state: 'artist', terms: null }) };
