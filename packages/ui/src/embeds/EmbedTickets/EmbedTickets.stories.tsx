import type { Meta, StoryObj } from '@storybook/react';
import { fn } from '@storybook/test';
import { program } from '../../fixtures';
import { inFrame } from '../../fixtures/embeds';
import { called, press, see } from '../../fixtures/keyboard';
import { EmbedTickets } from './EmbedTickets';

const meta = {
  title: 'Embeds/EmbedTickets',
  component: EmbedTickets,
  decorators: [inFrame('tickets')],
  args: { item: program, onOpen: fn() },
} satisfies Meta<typeof EmbedTickets>;
export default meta;
type Story = StoryObj<typeof meta>;

export const OnSale: Story = {};

export const AfterAPress: Story = {
  play: async ({ args }) => {
    await press(/Get a ticket/);
    await called(args.onOpen);
    await see(/^Open on /);
  },
};

export const SoldOut: Story = { args: { item: { ...program, ticketsLeft: 0 } } };
