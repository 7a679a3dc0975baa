import type { Meta, StoryObj } from '@storybook/react';
import type { CSSProperties } from 'react';
import { Button } from '../packages/ui/src/primitives';

/** The self-test asks for one fault at a time in the address. */
const fault = new URLSearchParams(location.search).get('fault');

const STYLES: Record<string, CSSProperties> = {
  colour: { '--hl-color-accent': '#f9b04c' } as CSSProperties,
  shift: { marginLeft: 2 },
};

const meta: Meta = {
  title: 'Visual/Probe',
  tags: ['!dev', '!autodocs'],
  parameters: { chromatic: { disableSnapshot: true } },
};
export default meta;

export const Probe: StoryObj = {
  render: () => (
    <div style={STYLES[fault ?? '']}>
      <Button>{fault === 'axe' ? '' : 'Get tickets'}</Button>
    </div>
  ),
  play: () => {
    if (fault === 'console') console.error('The probe logged this on purpose.');
    if (fault === 'play') throw new Error('The probe threw this on purpose.');
  },
};
