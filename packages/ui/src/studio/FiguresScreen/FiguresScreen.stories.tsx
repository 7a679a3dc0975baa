import type { Meta, StoryObj } from '@storybook/react';
import { expect, fn, screen, userEvent, within } from '@storybook/test';
import { fetched } from '../../fixtures/console';
import { FAILED, LOADING, ready } from '../../fixtures/frame';
import { afterTheShow, unwatched } from '../../fixtures/insight';
import { called, press, see } from '../../fixtures/keyboard';
import { cardsOnly } from '../../fixtures/site';
import { FiguresScreen } from './FiguresScreen';

const meta = {
  title: 'Studio/FiguresScreen',
  component: FiguresScreen,
  parameters: { layout: 'fullscreen' },
  args: { ...fetched(afterTheShow), id: 'an-id', saving: false, onSaveAttendees: fn() },
} satisfies Meta<typeof FiguresScreen>;
export default meta;
type Story = StoryObj<typeof meta>;

export const AfterAShow: Story = {
  play: async ({ args }) => {
    await expect(screen.getByRole('group', { name: 'Peak viewers' })).toHaveTextContent('1,284');
    await press('Attendee list (CSV)');
    await called(args.onSaveAttendees);
  },
};

export const AVideoOnACardsOnlySite: Story = {
  tags: ['phone'],
  parameters: { site: cardsOnly },
  args: {
    value: ready({
      ...afterTheShow,
      ...{ kind: 'video', live: null, attendees: null, health: unwatched.health },
    }),
  },
  play: async ({ canvasElement }) => {
    await expect(canvasElement).not.toHaveTextContent(/GLOW|Attendee/);
    await userEvent.click(screen.getByText('Show the figures as a table'));
    const table = within(await screen.findByRole('region', { name: 'Through the video' }));
    await expect(table.getByRole('row', { name: '0:00 320' })).toBeVisible();
  },
};

export const NothingYet: Story = {
  args: { value: ready(unwatched) },
  play: () => see('Nothing has been sold.'),
};

export const Loading: Story = { args: { value: LOADING } };

export const Failed: Story = { args: { value: FAILED } };
