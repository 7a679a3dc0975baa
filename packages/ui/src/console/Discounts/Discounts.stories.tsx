import type { Discount } from '@houselights/contracts/offers';
import type { Meta, StoryObj } from '@storybook/react';
import { expect, fn } from '@storybook/test';
import { hoursFromNow } from '../../fixtures';
import { paged } from '../../fixtures/backstage';
import { asSection, click } from '../../fixtures/console';
import { submits } from '../../fixtures/forms';
import { framed } from '../../fixtures/frame';
import { called, fill } from '../../fixtures/keyboard';
import { choicesOf } from '../../fixtures/selling';
import { Discounts } from './Discounts';

const offers = [
  { _id: 'pass', title: 'Both nights' },
  { _id: 'early', title: 'Harbour Lights: Early bird' },
];
const code: Discount = {
  _id: '1',
  code: 'HARBOUR20',
  percent: 20,
  cents: null,
  offers: [],
  maxUses: 200,
  startsAt: null,
  endsAt: hoursFromNow(90),
  uses: 41,
  state: 'running',
};

const meta = {
  title: 'Console/Discounts',
  component: Discounts,
  decorators: [asSection],
  args: {
    records: paged<Discount>([
      code,
      {
        ...code,
        _id: '2',
        code: 'CREW',
        percent: null,
        cents: 500,
        offers,
        uses: 200,
        state: 'usedUp',
      },
      { ...code, _id: '3', code: 'SPRING', maxUses: null, state: 'over' },
    ]),
    working: [],
    save: submits(),
    offers: choicesOf(offers),
    onEnd: fn(),
  },
} satisfies Meta<typeof Discounts>;
export default meta;
type Story = StoryObj<typeof meta>;

export const InUse: Story = {};

export const Empty: Story = { args: { records: paged([]) } };

export const NewDiscount: Story = {
  parameters: framed,
  play: async ({ args }) => {
    await click('New discount');
    await fill({ Code: 'night owl', Percentage: '15' });
    await click('Add Both nights');
    await click('Add');
    await called(
      args.save.onSubmit,
      expect.objectContaining({ code: 'NIGHTOWL', percent: '15', offerIds: ['pass'] }),
    );
  },
};
