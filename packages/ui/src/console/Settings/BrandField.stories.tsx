import { brandingSchema } from '@houselights/contracts/schemas/console';
import type { Brand } from '@houselights/contracts/site';
import type { Meta, StoryObj } from '@storybook/react';
import { expect, screen, userEvent, waitFor } from '@storybook/test';
import { concertHallBrand, portrait, tidewaterBrand, wordmarkBrand } from '../../fixtures';
import { submits } from '../../fixtures/forms';
import { Form, TextField } from '../../forms';
import { BrandField } from './BrandField';

interface Args {
  /** The brand that is saved. */
  brand: Brand | null;
}

export default {
  title: 'Console/Brand file',
  tags: ['!autodocs'],
  args: { brand: null },
  render: ({ brand }) => (
    <div style={{ maxWidth: 640 }}>
      <Form
        key={JSON.stringify(brand)}
        {...submits()}
        schema={brandingSchema()}
        initialValues={{ name: brand?.name ?? 'Houselights', brand }}
        submitLabel="Save branding"
      >
        <TextField name="name" label="Site name" />
        <BrandField />
      </Form>
    </div>
  ),
} satisfies Meta<Args>;
type Story = StoryObj<Args>;

const choose = (brand: object): Promise<void> =>
  userEvent.upload(
    screen.getByLabelText('Choose a brand file'),
    new File([JSON.stringify(brand)], 'brand.json'),
  );

export const StandardLook: Story = {};

export const Chosen: Story = {
  play: async () => {
    await choose(concertHallBrand);
    await waitFor(() => expect(screen.getByLabelText('Site name')).toHaveValue('Aldermoor Hall'));
  },
};

export const Refused: Story = {
  play: async () => {
    await choose({ ...tidewaterBrand, typefaces: { body: { family: 'Garamond' } } });
    await screen.findByText(/typefaces.body.family must be one of/);
  },
};

export const HardToRead: Story = {
  args: { brand: { ...tidewaterBrand, light: { ...tidewaterBrand.light, accent: '#5fe3d0' } } },
};

export const LogoOverridden: Story = {
  args: { brand: wordmarkBrand },
  parameters: { site: { logoUrl: portrait(0)?.url } },
};
