import type { Meta, StoryObj } from '@storybook/react';
import { expect, fn, screen } from '@storybook/test';
import { program } from '../../fixtures';
import { means } from '../../fixtures/checkout';
import { boxOffice, buyer, codes, taxedQuote, weekendPass } from '../../fixtures/counter';
import { countrySource, submits } from '../../fixtures/forms';
import { inLayout, ready } from '../../fixtures/frame';
import { TicketPicker } from '../TicketPicker/TicketPicker';
import { PassScreen } from './PassScreen';

const meta = {
  title: 'Screens/Checkout/Pass',
  component: PassScreen,
  parameters: { layout: 'fullscreen', site: boxOffice },
  decorators: [inLayout('default')],
  args: {
    pass: ready(weekendPass),
    onRetry: fn(),
    counter: (
      <TicketPicker
        {...submits()}
        {...means}
        {...countrySource}
        offers={ready([weekendPass])}
        quote={taxedQuote(2900)}
        stage="open"
        codes={codes()}
        buyer={buyer}
        guest={{ email: '', logInHref: '/login' }}
        onChoose={fn()}
        onRequote={fn()}
      />
    ),
  },
} satisfies Meta<typeof PassScreen>;
export default meta;
type Story = StoryObj<typeof meta>;

export const Festival: Story = {
  play: async () => {
    const night = screen.getByRole('link', { name: (name) => name.startsWith(program.title) });
    await expect(night).toHaveAttribute('href', `/program/${program._id}`);
  },
};

export const NotFound: Story = {
  args: { pass: { status: 'failed', message: 'That offer was not found.' } },
};
