import type { Meta, StoryObj } from '@storybook/react';
import { largeTextOnPhone, onPhone } from '../../fixtures/shell';
import { Footer } from './Footer';

const meta = {
  title: 'Shell/Footer',
  component: Footer,
  parameters: { layout: 'fullscreen' },
} satisfies Meta<typeof Footer>;
export default meta;
type Story = StoryObj<typeof meta>;

export const Demo: Story = {};

export const Production: Story = { parameters: { site: { demo: null } } };

export const OnAPhone: Story = { parameters: onPhone };

export const LargeText: Story = { ...largeTextOnPhone };
