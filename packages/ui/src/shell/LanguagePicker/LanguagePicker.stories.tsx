import type { Meta, StoryObj } from '@storybook/react';
import { expect, fn, screen, userEvent, waitFor, within } from '@storybook/test';
import { LanguagePicker } from './LanguagePicker';

const meta = {
  title: 'Shell/LanguagePicker',
  component: LanguagePicker,
  args: { onPick: fn() },
  parameters: { site: { languages: { on: ['en', 'de', 'fr', 'es', 'ja', 'ar'], default: 'en' } } },
} satisfies Meta<typeof LanguagePicker>;
export default meta;
type Story = StoryObj<typeof meta>;

export const Closed: Story = {};

export const Open: Story = {
  play: async ({ canvasElement }) => {
    await userEvent.click(within(canvasElement).getByRole('button'));
    const rows = await screen.findAllByRole('menuitem');
    await expect(rows.map((row) => `${row.lang} ${row.textContent?.trim()}`)).toEqual([
      'en English',
      'de Deutsch',
      'fr Français',
      'es Español',
      'ja 日本語',
      'ar العربية',
    ]);
  },
};

export const Picking: Story = {
  play: async ({ args, canvasElement }) => {
    const button = within(canvasElement).getByRole('button');
    await userEvent.click(button);
    await userEvent.click(await screen.findByRole('menuitem', { name: 'Deutsch' }));
    await expect(args.onPick).toHaveBeenCalledWith('de');
    await waitFor(() => expect(button).toHaveFocus());
  },
};

export const Saving: Story = { args: { busy: true } };
