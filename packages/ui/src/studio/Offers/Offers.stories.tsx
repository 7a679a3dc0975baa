import type { Meta, StoryObj } from '@storybook/react';
import { expect, fn } from '@storybook/test';
import { hoursFromNow } from '../../fixtures';
import { asSection, click, fetched } from '../../fixtures/console';
import { submits } from '../../fixtures/forms';
import { framed } from '../../fixtures/frame';
import { called, fill, see } from '../../fixtures/keyboard';
import { choicesOf, firstNight, managedOffer, night } from '../../fixtures/selling';
import { Offers } from './Offers';

const secondNight = night('program-2', 'Harbour Lights: Saturday');
const standard = managedOffer(
  firstNight._id,
  {},
  { name: 'Standard', isDefault: true, priceCents: 1800, sold: 212, held: 3 },
);
const pass = managedOffer(
  'pass',
  { name: 'Both nights', priceCents: 3000, onSaleFrom: hoursFromNow(48) },
  { items: [firstNight, secondNight], state: 'notYet' },
);

const meta = {
  title: 'Studio/Offers',
  component: Offers,
  decorators: [asSection],
  args: {
    ...fetched([
      standard,
      managedOffer(
        'early',
        { name: 'Early bird', priceCents: 1200, limit: 100 },
        { sold: 100, state: 'soldOut' },
      ),
      managedOffer(
        'supporter',
        { name: 'Supporter', priceCents: 2500, payWhatYouWant: true },
        { sold: 18 },
      ),
      managedOffer(
        'club',
        {
          name: 'Fan club',
          priceCents: 1000,
          presaleCode: 'LANTERN',
          accessHours: 48,
          onSaleUntil: hoursFromNow(30),
        },
        { sold: 41 },
      ),
      pass,
    ]),
    area: 'studio',
    working: [],
    save: submits(),
    candidates: choicesOf([
      firstNight,
      secondNight,
      { _id: 'shirt', title: 'Harbour Lights shirt' },
    ]),
    onDelete: fn(),
  },
} satisfies Meta<typeof Offers>;
export default meta;
type Story = StoryObj<typeof meta>;

export const Festival: Story = {};

export const NightCancelled: Story = {
  args: fetched([
    standard,
    {
      ...pass,
      state: 'over',
      problem: 'This includes “Harbour Lights: Saturday”, which is not on sale.',
    },
  ]),
};

export const WithNoPrice: Story = {
  args: fetched([{ ...standard, priceCents: null, sold: 0, held: 0, state: 'over' }]),
};

export const NewTier: Story = {
  parameters: framed,
  play: async ({ args }) => {
    await click('New tier');
    await fill({ Name: 'Balcony', Price: '0.10', 'Limit (optional)': '40' });
    await click('Add');
    await see('Price must be 0, or at least $0.50.');
    await fill({ Price: '14,50' });
    await click('Add');
    await called(
      args.save.onSubmit,
      expect.objectContaining({ id: null, price: '14,50', limit: '40' }),
    );
  },
};

export const NewPass: Story = {
  parameters: framed,
  play: async ({ args }) => {
    await click('New pass');
    await fill({ Name: 'Weekend', Price: '30' });
    await click('Add');
    await see('Add at least one more item.');
    await click('Add Harbour Lights: Saturday');
    await click('Add');
    await called(args.save.onSubmit, expect.objectContaining({ itemIds: ['program-2'] }));
  },
};
