import ownFont from '@fontsource-variable/playfair-display/files/playfair-display-latin-wght-italic.woff2?url';
import type { Brand } from '@houselights/contracts/site';
import type { Meta, StoryObj } from '@storybook/react';
import { expect, fn, screen, userEvent, within } from '@storybook/test';
import { use, useMemo, useState, type CSSProperties } from 'react';
import { useGlobals } from 'storybook/internal/preview-api';
import { concertHallBrand, inBrand, site, wordmarkBrand } from '../fixtures';
import { DEFAULT_BRAND, HouselightsProvider, useSite } from '../theme';
import { LinkContext } from '../theme/HouselightsProvider';
import { familiesFor } from '../theme/typefaces';
import { setDraftBrand } from './draftBrand';
import { parseBrand } from './parseBrand';
import { ThemeEditor } from './ThemeEditor';

const onSave = fn<(name: string, text: string) => void>();

/** Its edits are kept from the other stories. */
function Sandboxed({ brand: first }: { brand: Brand }) {
  const [brand, setBrand] = useState(first);
  const branded = useMemo(() => ({ ...site, name: brand.name ?? site.name, brand }), [brand]);
  const { display, body } = familiesFor(brand);
  return (
    <HouselightsProvider site={branded} linkComponent={use(LinkContext)}>
      {/* MUI leaves the variables to the outermost provider. */}
      <div
        style={
          {
            '--hl-family-display': display,
            '--hl-family-body': body,
            fontFamily: body,
          } as CSSProperties
        }
      >
        <ThemeEditor brand={brand} onChange={setBrand} onDownload={onSave} />
      </div>
    </HouselightsProvider>
  );
}

const meta = {
  title: 'Foundations/Theme',
  tags: ['!autodocs'],
  parameters: { layout: 'fullscreen' },
  args: { brand: DEFAULT_BRAND },
  render: ({ brand }) => <Sandboxed key={JSON.stringify(brand)} brand={brand} />,
} satisfies Meta<{ brand: Brand }>;
export default meta;
type Story = StoryObj<{ brand: Brand }>;

function Live({ onEdited }: { onEdited: () => void }) {
  const [kept, setKept] = useState(true);
  return (
    <ThemeEditor
      brand={useSite().brand ?? DEFAULT_BRAND}
      kept={kept}
      onChange={(brand) => {
        setKept(setDraftBrand(brand));
        onEdited();
      }}
    />
  );
}

/** It starts from the brand in the toolbar. */
export const Editor: Story = {
  parameters: { controls: { disable: true } },
  render: function Render() {
    const [, updateGlobals] = useGlobals();
    return <Live onEdited={() => updateGlobals({ brand: 'edited' })} />;
  },
};

async function savedBrand(): Promise<Brand> {
  await userEvent.click(screen.getByRole('button', { name: 'Save brand file' }));
  return parseBrand(onSave.mock.lastCall?.[1] ?? '');
}

const choose = (row: string, file: File): Promise<void> =>
  userEvent.upload(within(screen.getByRole('group', { name: row })).getByLabelText('Choose'), file);

async function fileAt(address: string, name: string): Promise<File> {
  const blob = await (await fetch(address)).blob();
  return new File([blob], name, { type: blob.type });
}

export const PoorContrast: Story = {
  play: async () => {
    await userEvent.clear(screen.getByLabelText('Accent in light mode'));
    await userEvent.paste('FFB547');
    await expect(
      await screen.findByText(/light mode, accent on background is 1.6:1/),
    ).toBeVisible();
    await expect((await savedBrand()).light.accent).toBe('#ffb547');
  },
};

export const ConcertHallOpened: Story = {
  args: { brand: concertHallBrand },
  parameters: inBrand(concertHallBrand),
  play: async () => expect(await savedBrand()).toEqual(concertHallBrand),
};

export const OwnFontAndWordmark: Story = {
  play: async () => {
    await choose('Your WOFF2 for titles', await fileAt(ownFont, 'Canto-Italic.woff2'));
    await screen.findByRole('group', { name: 'Bold for titles' });
    await choose('Logo', await fileAt(wordmarkBrand.logo?.picture ?? '', 'wordmark.svg'));
    await screen.findByLabelText('The logo is');
    await expect(await savedBrand()).toMatchObject({
      typefaces: { display: { family: 'Canto Italic' } },
      logo: { kind: 'wordmark', aspect: 6 },
    });
    await expect(await document.fonts.load('700 1em "Canto Italic"')).not.toHaveLength(0);
  },
};

export const FileRefused: Story = {
  play: async () => {
    await choose(
      'Login picture',
      new File(['A list of guests'], 'hall.png', { type: 'image/png' }),
    );
    await screen.findByText(
      'hall.png cannot be used: it is not a picture that a browser can read.',
    );
  },
};
