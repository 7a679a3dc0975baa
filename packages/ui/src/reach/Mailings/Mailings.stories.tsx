import type { Meta, StoryObj } from '@storybook/react';
import { expect, fn } from '@storybook/test';
import type { Mailing } from '@houselights/contracts/mailings';
import { hoursFromNow, program } from '../../fixtures';
import { paged } from '../../fixtures/backstage';
import { framed, ready } from '../../fixtures/frame';
import { called, fill, press, see } from '../../fixtures/keyboard';
import { Mailings } from './Mailings';

const LETTER = { subject: 'We start at nine', message: 'Bring your requests.' };
const show = { showId: program._id, title: program.title, hostName: 'Velvet Hours' };
const sent: Mailing[] = [
  {
    _id: 'a',
    subject: 'The set list',
    message: 'Twelve songs, two of them new.',
    sentAt: hoursFromNow(0),
    recipients: 212,
    waiting: 112,
  },
  {
    _id: 'b',
    subject: 'Thank you for booking',
    message: 'See you on the night.',
    sentAt: hoursFromNow(-70),
    recipients: 140,
    waiting: 0,
  },
];

const meta = {
  title: 'Screens/Studio/Mailings',
  component: Mailings,
  args: {
    showId: program._id,
    audience: ready({ readers: 212, show }),
    records: paged(sent),
    composer: { submission: { status: 'idle' }, testing: false, onSubmit: fn(), onTest: fn() },
  },
} satisfies Meta<typeof Mailings>;
export default meta;
type Story = StoryObj<typeof meta>;

export const ToTicketHolders: Story = {
  play: async ({ args }) => {
    await fill({ Subject: LETTER.subject, Message: LETTER.message });
    await press('Send me a test');
    await called(args.composer.onTest, LETTER);
  },
};

export const Confirmed: Story = {
  parameters: framed,
  play: async ({ args }) => {
    await fill({ Subject: LETTER.subject, Message: LETTER.message });
    await press('Send to 212 people');
    await see('Send it to 212 people?');
    await expect(args.composer.onSubmit).not.toHaveBeenCalled();
    await press('Send now');
    await called(args.composer.onSubmit, LETTER);
  },
};

export const EmptyNewsletter: Story = {
  args: {
    showId: undefined,
    audience: ready({ readers: 0, show: null }),
    records: paged<Mailing>([]),
  },
};
