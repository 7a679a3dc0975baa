import type { Meta, StoryObj } from '@storybook/react';
import { Heading } from './Heading';

const meta = {
  title: 'Primitives/Heading',
  component: Heading,
  args: { level: 1, children: 'A page’s title' },
} satisfies Meta<typeof Heading>;
export default meta;
type Story = StoryObj<typeof meta>;

export const PageTitle: Story = {};
export const Section: Story = { args: { level: 2, children: 'A section' } };
export const Subsection: Story = { args: { level: 3, children: 'A part of it' } };
export const Display: Story = { args: { variant: 'display', children: 'Signal & Noise' } };
