import type { Meta, StoryObj } from '@storybook/react';
import { paged } from '../../fixtures/backstage';
import { asSection, createdAt } from '../../fixtures/console';
import { Stages } from './Stages';

const meta = {
  title: 'Console/Stages',
  component: Stages,
  decorators: [asSection],
  args: {
    records: paged([
      { _id: 'a', title: 'Loud on Purpose', host: 'maraquill', live: true, startsAt: createdAt },
      { _id: 'b', title: 'Velvet Hours', host: null, live: false, startsAt: createdAt },
    ]),
  },
} satisfies Meta<typeof Stages>;
export default meta;

export const OnAirAndComing: StoryObj<typeof meta> = {};
