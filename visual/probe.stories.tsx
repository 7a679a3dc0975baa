import Dialog from '@mui/material/Dialog';
import type { Meta, StoryObj } from '@storybook/react';
import type { CSSProperties } from 'react';
import { t } from '../packages/contracts/src/i18n';
import { Button } from '../packages/ui/src/primitives';

/** The self-test asks for one fault at a time in the address. */
const fault = new URLSearchParams(location.search).get('fault');

const STYLES: Record<string, CSSProperties> = {
  colour: { '--hl-palette-primary-main': '#f9b04c' } as CSSProperties,
  shift: { marginLeft: 2 },
  wide: { width: 400 },
  word: { width: 40, overflowWrap: 'anywhere' },
};

const meta: Meta = {
  title: 'Visual/Probe',
  tags: ['!dev', '!autodocs', 'phone'],
  parameters: { chromatic: { disableSnapshot: true } },
};
export default meta;

export const Probe: StoryObj = {
  render: () => (
    <div style={STYLES[fault ?? '']}>
      <Button>{fault === 'axe' ? '' : 'Pay'}</Button>
      <p>Get tickets</p>
      <p style={{ marginTop: 2100 }}>{fault === 'low' ? 'Sold out' : 'On sale'}</p>
      {fault === 'long' && (
        <p style={{ font: '36px monospace', whiteSpace: 'nowrap' }}>{t('Create account')}</p>
      )}
      <Dialog open={fault === 'action'} aria-label="Checkout">
        <div style={{ flex: '0 0 900px' }} />
        <Button type="submit">Pay</Button>
      </Dialog>
    </div>
  ),
  play: () => {
    if (fault === 'console') console.error('The probe logged this on purpose.');
    if (fault === 'play') throw new Error('The probe threw this on purpose.');
  },
};
