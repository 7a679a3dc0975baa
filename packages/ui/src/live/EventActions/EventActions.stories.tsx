import type { Meta, StoryObj } from '@storybook/react';
import { fn } from '@storybook/test';
import { framed } from '../../fixtures/frame';
import { press, see } from '../../fixtures/keyboard';
import { hostedEvent } from '../../fixtures/live';
import { EventActions } from './EventActions';

const meta = {
  title: 'Live/EventActions',
  component: EventActions,
  parameters: framed,
  args: { event: hostedEvent, onCancel: fn() },
} satisfies Meta<typeof EventActions>;
export default meta;

export const Cancelling: StoryObj<typeof meta> = {
  play: async () => {
    await press('Cancel event');
    await see(/All 214 tickets are refunded in full/);
  },
};
