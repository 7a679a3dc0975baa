import type { Meta, StoryObj } from '@storybook/react';
import { hoursFromNow } from '../../fixtures';
import { LocalTime } from './LocalTime';

const meta = {
  title: 'Primitives/LocalTime',
  component: LocalTime,
  args: { instant: hoursFromNow(-3) },
} satisfies Meta<typeof LocalTime>;
export default meta;
type Story = StoryObj<typeof meta>;

export const DateOnly: Story = { args: { format: 'date' } };
export const DateAndTime: Story = { args: { format: 'dateTime' } };
export const Showtime: Story = { args: { format: 'showtime' } };
export const ShowtimeWithZone: Story = { args: { format: 'showtimeZoned' } };
export const TimeOnly: Story = { args: { format: 'time' } };
export const Relative: Story = { args: { format: 'relative' } };
