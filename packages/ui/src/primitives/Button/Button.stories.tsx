import type { Meta, StoryObj } from '@storybook/react';
import { expect, fn, userEvent, within } from '@storybook/test';
import { ArrowRight, Play } from 'lucide-react';
import { States } from '../../fixtures/frame';
import { Stack } from '..';
import { Button } from './Button';

const meta = {
  title: 'Primitives/Button',
  component: Button,
  args: { children: 'Get a ticket', onClick: fn() },
} satisfies Meta<typeof Button>;
export default meta;
type Story = StoryObj<typeof meta>;

export const Variants: Story = {
  render: (args) => (
    <States
      of={{
        Variants: (
          <Stack direction="row" gap={3} wrap>
            <Button {...args} />
            <Button variant="secondary">Preview</Button>
            <Button variant="ghost">Not now</Button>
            <Button variant="danger">Delete</Button>
          </Stack>
        ),
        Sizes: (
          <Stack direction="row" gap={3} wrap>
            <Button size="small">Small</Button>
            <Button>Medium</Button>
            <Button size="large" icon={<Play />}>
              Large
            </Button>
          </Stack>
        ),
        'Busy, disabled and as a link': (
          <Stack direction="row" gap={3} wrap>
            <Button busy onClick={args.onClick}>
              Paying
            </Button>
            <Button disabled>Sold out</Button>
            <Button variant="secondary" href="/live" endIcon={<ArrowRight />}>
              See all
            </Button>
          </Stack>
        ),
      }}
    />
  ),
  play: async ({ canvasElement, args }) => {
    const page = within(canvasElement);
    await userEvent.click(page.getByRole('button', { name: 'Paying' }));
    await expect(args.onClick).not.toHaveBeenCalled();
    page.getByRole('button', { name: 'Get a ticket' }).focus();
    await userEvent.keyboard('{Enter}');
    await expect(args.onClick).toHaveBeenCalledOnce();
  },
};
