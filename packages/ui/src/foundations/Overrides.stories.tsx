import type { ThemeOptions } from '@mui/material/styles';
import type { Meta, StoryObj } from '@storybook/react';
import { screen } from '@storybook/test';
import { expectStyle } from '../fixtures/styles';
import { Badge, Button, Card, Heading, Notice, Stack } from '../primitives';
import { HouselightsProvider, useSite, vars } from '../theme';

function Restyled({ theme }: { theme: ThemeOptions }) {
  return (
    <HouselightsProvider site={useSite()} theme={theme}>
      <Card style={{ maxWidth: 480 }}>
        <Stack align="start">
          <Badge tone="accent">Tonight</Badge>
          <Heading level={2}>Signal & Noise</Heading>
          <Notice>Doors open at eight.</Notice>
          <Stack direction="row" gap={3} wrap>
            <Button>Get a ticket</Button>
            <Button variant="secondary" size="small">
              Preview
            </Button>
          </Stack>
        </Stack>
      </Card>
    </HouselightsProvider>
  );
}

const meta = {
  title: 'Foundations/Theme overrides',
  component: Restyled,
  tags: ['!autodocs'],
} satisfies Meta<typeof Restyled>;
export default meta;
type Story = StoryObj<typeof meta>;

const { color, radius } = vars;
const button = (name: string) => screen.getByRole('button', { name });

export const ButtonStyleOverrides: Story = {
  args: {
    theme: {
      components: {
        MuiButton: {
          styleOverrides: {
            root: { borderRadius: 0, padding: '6px 32px', textTransform: 'uppercase' },
          },
          variants: [{ props: { variant: 'outlined' }, style: { borderStyle: 'dashed' } }],
        },
      },
    },
  },
  play: async () => {
    const theirs = { borderRadius: '0', paddingLeft: '32px', textTransform: 'uppercase' };
    await expectStyle(button('Get a ticket'), {
      ...theirs,
      minHeight: '44px',
      backgroundColor: color.accent,
    });
    await expectStyle(button('Preview'), { ...theirs, borderTopStyle: 'dashed' });
  },
};

export const ButtonDefaultProps: Story = {
  args: {
    theme: { components: { MuiButton: { defaultProps: { size: 'large', color: 'success' } } } },
  },
  play: async () => {
    await expectStyle(button('Get a ticket'), {
      minHeight: '52px',
      boxShadow: 'none',
      backgroundColor: color.success,
    });
    await expectStyle(button('Preview'), { paddingLeft: '14px', color: color.text });
  },
};

export const OtherPrimitives: Story = {
  args: {
    theme: {
      typography: { h3: { fontStyle: 'italic' } },
      components: {
        MuiCard: { styleOverrides: { root: { padding: 12, borderRadius: 4 } } },
        MuiAlert: { defaultProps: { variant: 'filled' } },
        MuiBadge: { styleOverrides: { badge: { borderRadius: 11 } } },
      },
    },
  },
  play: async () => {
    await expectStyle(screen.getByRole('heading'), { fontStyle: 'italic', fontWeight: '700' });
    await expectStyle(document.querySelector('.MuiCard-root'), { paddingTop: '12px' });
    await expectStyle(screen.getByRole('status'), {
      backgroundColor: color.info,
      borderRadius: radius.medium,
    });
    await expectStyle(screen.getByText('Tonight'), { borderRadius: '11px', color: color.accent });
  },
};
