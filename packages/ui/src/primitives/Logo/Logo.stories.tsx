import type { Meta, StoryObj } from '@storybook/react';
import { expect, screen } from '@storybook/test';
import { concertHallBrand, inBrand, portrait, wordmarkBrand } from '../../fixtures';
import { Logo } from './Logo';

const meta = { title: 'Primitives/Logo', component: Logo, args: { size: 32 } } satisfies Meta<
  typeof Logo
>;
export default meta;
type Story = StoryObj<typeof meta>;

const inWidth = (width: number): Story['decorators'] => [
  (Story) => (
    <div style={{ width }}>
      <Story />
    </div>
  ),
];

export const Default: Story = {};

export const LinkInTheHeader: Story = { args: { size: 21, href: '/' } };

export const BrandMark: Story = { parameters: inBrand(concertHallBrand) };

export const Wordmark: Story = { parameters: inBrand(wordmarkBrand) };

export const WordmarkWithLittleRoom: Story = {
  parameters: inBrand(wordmarkBrand),
  decorators: inWidth(140),
  play: async () => expect(screen.getByRole('img', { name: 'Nightjar' }).clientWidth).toBe(140),
};

export const UploadedPicture: Story = {
  parameters: { site: { logoUrl: portrait(0)?.url, logoAspect: 1 } },
};

/** Its shape is not known until it has loaded. */
export const WidePictureReplacesTheName: Story = {
  parameters: { site: { name: 'Nightjar', logoUrl: wordmarkBrand.logo?.picture } },
  play: async () => {
    await screen.findByRole('img', { name: 'Nightjar' });
    await expect(screen.queryByText('Nightjar')).toBeNull();
  },
};

export const LongName: Story = {
  parameters: { site: { name: 'The Royal Aldermoor Philharmonic Society' } },
  decorators: inWidth(300),
};
