import type { Brand } from '@houselights/contracts/site';
import type { Meta, StoryObj } from '@storybook/react';
import { expect, userEvent, within } from '@storybook/test';
import { useState } from 'react';
import { useGlobals } from 'storybook/internal/preview-api';
import { DEFAULT_BRAND, useSite } from '../theme';
import { setDraftBrand } from './draftBrand';
import { parseBrand } from './parseBrand';
import { ThemeEditor } from './ThemeEditor';

export default {
  title: 'Foundations/Theme',
  tags: ['!autodocs'],
  parameters: { layout: 'fullscreen', controls: { disable: true } },
} satisfies Meta;

function Live({ onChange }: { onChange: (brand: Brand) => void }) {
  return <ThemeEditor brand={useSite().brand ?? DEFAULT_BRAND} onChange={onChange} />;
}

export const Editor: StoryObj = {
  render: function Render() {
    const [, updateGlobals] = useGlobals();
    return (
      <Live
        onChange={(brand) => {
          setDraftBrand(brand);
          updateGlobals({ brand: 'edited' });
        }}
      />
    );
  },
};

function Sandboxed() {
  const [brand, setBrand] = useState(DEFAULT_BRAND);
  return <ThemeEditor brand={brand} onChange={setBrand} />;
}

/** Its edits are kept from the other stories. */
export const PoorContrast: StoryObj = {
  render: () => <Sandboxed />,
  play: async ({ canvasElement }) => {
    const page = within(canvasElement);
    await userEvent.clear(page.getByLabelText('light accent'));
    await userEvent.keyboard('FFB547');
    await expect(page.getByText(/light mode, accent on background is 1.6:1/)).toBeVisible();
    const saved = await fetch(
      page.getByRole<HTMLAnchorElement>('link', { name: 'Save brand file' }).href.toString(),
    );
    await expect(parseBrand(await saved.text()).light.accent).toBe('#ffb547');
  },
};
