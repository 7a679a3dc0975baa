import type { Meta, StoryObj } from '@storybook/react';
import { Text } from './Text';

const meta = {
  title: 'Primitives/Text',
  component: Text,
  args: { children: 'One night only, streamed from the stage.' },
} satisfies Meta<typeof Text>;
export default meta;
type Story = StoryObj<typeof meta>;

export const Body: Story = {};
export const Lead: Story = { args: { variant: 'lead' } };
export const Small: Story = { args: { variant: 'small' } };
export const Caption: Story = { args: { variant: 'caption' } };
export const AccentOverline: Story = {
  args: { variant: 'overline', tone: 'accent', children: 'Tonight' },
};
export const Muted: Story = { args: { tone: 'muted' } };
export const Warning: Story = { args: { tone: 'warning', children: 'Three tickets left' } };
export const Danger: Story = { args: { tone: 'danger', children: 'Something needs mending' } };
export const StrongFigures: Story = {
  args: { tone: 'success', numeric: true, strong: true, children: '+2.41%' },
};
