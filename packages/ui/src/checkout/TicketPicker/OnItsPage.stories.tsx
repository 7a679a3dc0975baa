import type { Meta, StoryObj } from '@storybook/react';
import { expect, fn, screen } from '@storybook/test';
import { DetailsScreen } from '../../browse/DetailsScreen/DetailsScreen';
import { detailed, program, viewer } from '../../fixtures';
import { boxOffice, bundle, picking, regular, taxedQuote } from '../../fixtures/counter';
import { inLayout, ready } from '../../fixtures/frame';
import { called, fill, press, see } from '../../fixtures/keyboard';
import { TicketPicker } from './TicketPicker';

const meta = {
  title: 'Screens/Checkout/Tickets',
  component: TicketPicker,
  parameters: { layout: 'fullscreen', site: boxOffice },
  decorators: [inLayout('default')],
  args: picking(),
  render: (args) => (
    <DetailsScreen
      item={ready(detailed(program))}
      onToggleFavorite={fn()}
      counter={<TicketPicker {...args} />}
    />
  ),
} satisfies Meta<typeof TicketPicker>;
export default meta;
type Story = StoryObj<typeof meta>;

export const NewFan: Story = {
  play: async ({ args }) => {
    await press(/^Get a ticket/);
    await expect(screen.getByRole('heading', { name: 'Tickets' })).toHaveFocus();
    await called(args.onChoose, { offerId: 'early' });
    await see('Includes €1.92 tax at 19%.');
    await fill({ Email: 'robin@example.com' });
    await press(/^Start my access/, 'checkbox');
    await press('Pay €12.00');
    await called(args.onSubmit, {
      method: 'card',
      shipment: null,
      email: 'robin@example.com',
      consent: true,
    });
  },
};

export const BundleByPost: Story = {
  args: {
    offers: ready([regular, bundle]),
    linked: { offerId: 'bundle', quantity: 1, gift: false },
    homeCountry: 'DE',
    quote: taxedQuote(3900, 1, { postageCents: 500 }),
  },
  play: async ({ args }) => {
    await press('S', 'radio');
    const sizes = { [String(bundle.items[1]?._id)]: 'S' };
    await called(args.onChoose, { offerId: 'bundle', shipTo: 'DE', sizes });
    await see('Postage', 'Pay €44.00');
  },
};

export const TicketHolder: Story = {
  args: { guest: undefined, quote: taxedQuote(1800), offers: ready([regular]) },
  render: (args) => (
    <DetailsScreen
      item={ready(detailed(program))}
      onToggleFavorite={fn()}
      viewer={{ ...viewer, owned: true, entitled: true }}
      counter={<TicketPicker {...args} />}
    />
  ),
  play: async ({ args }) => {
    await expect(screen.queryByRole('heading', { name: 'Tickets' })).toBeNull();
    await press('Buy as a gift');
    await press('This is a gift', 'checkbox');
    await called(args.onChoose, { gift: true });
  },
};
