import type { Meta, StoryObj } from '@storybook/react';
import { fn } from '@storybook/test';
import { asSection, click, fetched } from '../../fixtures/console';
import { countrySource, submits } from '../../fixtures/forms';
import { framed } from '../../fixtures/frame';
import { called, fill } from '../../fixtures/keyboard';
import { Postage } from './Postage';

const meta = {
  title: 'Console/Postage',
  component: Postage,
  decorators: [asSection],
  args: {
    ...fetched([
      { country: 'DE', cents: 490 },
      { country: 'AT', cents: 0 },
      { country: 'elsewhere', cents: null },
    ]),
    ...countrySource,
    working: [],
    save: submits(),
    onRemove: fn(),
  },
} satisfies Meta<typeof Postage>;
export default meta;
type Story = StoryObj<typeof meta>;

export const ByCountry: Story = {};

export const FirstRate: Story = {
  args: fetched([]),
  parameters: framed,
  play: async ({ args }) => {
    await click('Edit');
    await fill({ Postage: '9.90' });
    await click('Save');
    await called(args.save.onSubmit, { country: 'elsewhere', ships: true, price: '9.90' });
  },
};
