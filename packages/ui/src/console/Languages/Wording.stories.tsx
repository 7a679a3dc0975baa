import type { SiteMessage } from '@houselights/contracts/languages';
import type { Meta, StoryObj } from '@storybook/react';
import { fn, screen, userEvent } from '@storybook/test';
import { paged } from '../../fixtures/backstage';
import { asSection, click, confirm } from '../../fixtures/console';
import { submits } from '../../fixtures/forms';
import { framed } from '../../fixtures/frame';
import { called, fill, see } from '../../fixtures/keyboard';
import { Wording } from './Wording';

const message = (english: string, shipped = english, text = shipped): SiteMessage => ({
  _id: english,
  english,
  context: null,
  shipped,
  text,
});

const reworded = message('Metaverse', 'Metaversum', 'Virtuelle Bühnen');
const counted = message(
  '{count, plural, one {# ticket} other {# tickets}} for {title}',
  '{count, plural, one {# Ticket} other {# Tickets}} für {title}',
);

const meta = {
  title: 'Console/Wording',
  component: Wording,
  decorators: [asSection],
  args: {
    languages: ['en', 'ar', 'de', 'es', 'fr', 'ja'],
    language: 'de',
    onLanguage: fn(),
    rewordedOnly: false,
    onRewordedOnly: fn(),
    records: paged([reworded, { ...message('Report', 'Melden'), context: 'verb' }, counted]),
    working: [],
    save: submits(),
    onRestore: fn(),
  },
} satisfies Meta<typeof Wording>;
export default meta;
type Story = StoryObj<typeof meta>;

export const InGerman: Story = { tags: ['phone'] };

export const InEnglish: Story = {
  args: {
    language: 'en',
    records: paged([message('Metaverse', 'Metaverse', 'Venues'), message('Log in')]),
  },
};

export const InArabic: Story = {
  args: { language: 'ar', records: paged([message('Welcome, {name}!', 'مرحبًا، {name}!')]) },
};

export const NothingReworded: Story = { args: { rewordedOnly: true, records: paged([]) } };

export const NothingMatches: Story = { args: { records: { ...paged([]), search: 'zeppelin' } } };

export const Rewording: Story = {
  args: { records: paged([reworded]) },
  parameters: framed,
  play: async ({ args }) => {
    await click('Edit');
    await fill({ 'Your wording': 'Bühnen' });
    await click('Save');
    await called(args.save.onSubmit, { id: 'Metaverse', text: 'Bühnen' });
  },
};

export const PlaceholderMissing: Story = {
  args: { records: paged([counted]) },
  parameters: framed,
  play: async () => {
    await click('Edit');
    await userEvent.clear(await screen.findByLabelText('Your wording'));
    await userEvent.paste('{count, plural, one {# Karte} other {# Karten}}');
    await click('Save');
    await see('{title} is missing. Keep every placeholder.');
  },
};

export const Restoring: Story = {
  args: { records: paged([reworded]) },
  parameters: framed,
  play: async ({ args }) => {
    await confirm('Restore');
    await called(args.onRestore, reworded);
  },
};
