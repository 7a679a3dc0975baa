import type { Settings } from '@houselights/contracts/console';
import type { Meta, StoryObj } from '@storybook/react';
import { expect, screen, userEvent, waitFor } from '@storybook/test';
import { concertHallBrand } from '../../fixtures';
import { asSection, fetched } from '../../fixtures/console';
import { submits } from '../../fixtures/forms';
import { called } from '../../fixtures/keyboard';
import { DEFAULT_BRAND } from '../../theme';
import { Branding } from './Branding';

const meta = {
  title: 'Console/Branding',
  component: Branding,
  decorators: [asSection],
  args: { ...fetched<Settings['branding']>({ name: 'Houselights', brand: null }), save: submits() },
} satisfies Meta<typeof Branding>;
export default meta;
type Story = StoryObj<typeof meta>;

const fillOf = (button: Element | null): string =>
  getComputedStyle(button as Element).backgroundColor;

export const ANewAccent: Story = {
  tags: ['phone'],
  play: async ({ args }) => {
    const preview = screen.getByRole('img', { name: 'Preview in dark mode' });
    await userEvent.clear(screen.getByLabelText('Accent in dark mode'));
    await userEvent.paste('5fd4e8');
    await waitFor(() => expect(fillOf(preview.querySelector('button'))).toBe('rgb(95, 212, 232)'));
    const save = screen.getByRole('button', { name: 'Save branding' });
    await expect(fillOf(save)).not.toBe('rgb(95, 212, 232)');
    // Without scrolling to it, which shifts the sticky preview by a part of a pixel.
    save.click();
    await called(args.save.onSubmit, {
      name: 'Houselights',
      brand: { ...DEFAULT_BRAND, dark: { ...DEFAULT_BRAND.dark, accent: '#5fd4e8' } },
    });
  },
};

export const AFileOpened: Story = {
  play: async () => {
    const file = new File([JSON.stringify(concertHallBrand)], 'brand.json');
    await userEvent.upload(screen.getByLabelText('Open a brand file'), file);
    await waitFor(() => expect(screen.getByLabelText('Site name')).toHaveValue('Aldermoor Hall'));
  },
};
