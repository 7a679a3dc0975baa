import type { Meta, StoryObj } from '@storybook/react';
import { Button, Card } from '..';
import { Page } from './Page';

const meta = {
  title: 'Primitives/Page',
  component: Page,
  parameters: { layout: 'fullscreen' },
  args: {
    title: 'My Transactions',
    lead: 'Everything that came in and went out.',
    width: 'medium',
    actions: <Button variant="secondary">Export</Button>,
    children: <Card>The page’s content</Card>,
  },
} satisfies Meta<typeof Page>;
export default meta;
type Story = StoryObj<typeof meta>;

export const WithTitle: Story = {};

export const Wide: Story = { args: { width: 'wide' } };
export const Prose: Story = {
  args: { width: 'prose', title: 'Terms of service', lead: undefined, actions: undefined },
};
export const Form: Story = {
  args: { width: 'form', title: 'Redeem a code', lead: undefined, actions: undefined },
};
