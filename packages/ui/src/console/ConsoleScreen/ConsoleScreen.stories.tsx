import type { Sale } from '@houselights/contracts/console';
import type { Meta, StoryObj } from '@storybook/react';
import { fn } from '@storybook/test';
import { paged, summaries, uploader } from '../../fixtures/backstage';
import { chain, fetched, heldShow, overview, parcel, sale } from '../../fixtures/console';
import { submits } from '../../fixtures/forms';
import { inLayout } from '../../fixtures/frame';
import type { ComponentType } from 'react';
import {
  HeldShows,
  Orders,
  Overview,
  type ConsoleScreenProps,
  type OrdersProps,
  type OverviewProps,
} from '..';
import { ItemList, Uploader, type ItemListProps } from '../../studio';
import { ConsoleScreen } from './ConsoleScreen';

/** A section's props are args too, beside the frame's. */
type With<Props> = StoryObj<ConsoleScreenProps & Props>;

function around<Props>(Section: ComponentType<Props>) {
  return function Framed(args: ConsoleScreenProps & Props) {
    return (
      <ConsoleScreen {...args}>
        <Section {...args} />
      </ConsoleScreen>
    );
  };
}

const meta = {
  title: 'Screens/Backstage/Console',
  component: ConsoleScreen,
  parameters: { layout: 'fullscreen' },
  argTypes: { children: { control: false } },
  decorators: [inLayout('default', '/admin', true)],
  args: { section: 'overview', isAdmin: true, children: null },
} satisfies Meta<typeof ConsoleScreen>;
export default meta;
type Story = StoryObj<typeof meta>;

export const LowFloat: With<OverviewProps> = {
  args: {
    ...fetched({
      ...overview,
      floatIsLow: true,
      waiting: { applications: 1, reports: 2, orders: 3, jobs: 0 },
    }),
    books: fetched({
      faults: [],
      chain: {
        ...chain,
        warnings: ['The float is down to 8,400 GLOW. Send more to the treasury.'],
      },
    }),
    span: 30,
    onSpan: fn(),
  },
  render: around(Overview),
};

export const Catalogue: With<ItemListProps> = {
  args: {
    section: 'catalogue',
    area: 'admin',
    kind: 'video',
    items: paged(summaries.slice(2), 60),
    create: submits(),
    uploader: <Uploader {...uploader} uploads={[]} />,
  },
  render: around(ItemList),
};

export const OrdersToShip: With<OrdersProps> = {
  args: {
    section: 'orders',
    records: paged<Sale>([
      parcel,
      { ...sale, alert: 'disputed' },
      { ...sale, _id: 'b', title: 'Velvet Hours', status: 'refunded' },
    ]),
    working: [],
    onRefund: fn(),
    onShip: fn(),
  },
  render: around(Orders),
};

export const HeldShow: With<OrdersProps> = {
  ...OrdersToShip,
  args: {
    ...OrdersToShip.args,
    records: paged([sale]),
    held: <HeldShows {...fetched([heldShow])} working={[]} onDecide={fn()} />,
  },
};

export const NotAnAdmin: Story = { args: { isAdmin: false } };

export const OutsideTheirRole: Story = {
  args: { isAdmin: false, staff: ['support'], section: 'payouts' },
};
