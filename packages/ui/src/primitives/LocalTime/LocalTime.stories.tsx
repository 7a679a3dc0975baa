import type { Meta, StoryObj } from '@storybook/react';
import { hoursFromNow } from '../../fixtures';
import { States } from '../../fixtures/frame';
import { LocalTime } from './LocalTime';

const meta = {
  title: 'Primitives/LocalTime',
  component: LocalTime,
  args: { instant: hoursFromNow(-3) },
} satisfies Meta<typeof LocalTime>;
export default meta;
type Story = StoryObj<typeof meta>;

export const Formats: Story = {
  render: (args) => (
    <States
      row
      of={{
        date: <LocalTime {...args} />,
        ...Object.fromEntries(
          (['dateTime', 'showtimeZoned', 'time', 'relative'] as const).map((format) => [
            format,
            <LocalTime {...args} format={format} />,
          ]),
        ),
      }}
    />
  ),
};
