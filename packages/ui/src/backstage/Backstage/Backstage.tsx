import { styled } from '@mui/material/styles';
import type { ReactNode } from 'react';
import { Anchor, Heading, Page, Stack, Tabs, Text, type Tab } from '../../primitives';
import { down, sizes, transition, up, vars } from '../../theme';
import { selectedInForcedColors } from '../../theme/components/floating';

const { color, radius } = vars;

const Columns = styled('div')({
  display: 'grid',
  gridTemplateColumns: 'minmax(0, 1fr)',
  alignItems: 'start',
  gap: 24,
  maxWidth: 1320,
  marginInline: 'auto',
  // Titles, addresses and refusals quote what people have typed.
  '& :is(h1, h2, h3, .MuiFormHelperText-root)': { overflowWrap: 'anywhere' },
  [up.lg]: {
    gridTemplateColumns: '13.25rem minmax(0, 1fr)',
    gap: 48,
    '& > [data-strip]': { display: 'none' },
  },
});

const Rail = styled('nav')({
  display: 'grid',
  gap: 2,
  [down.lg]: { display: 'none' },
  '& p': { padding: '0 12px 10px' },
  '& a': {
    display: 'flex',
    alignItems: 'center',
    gap: 12,
    minHeight: sizes.target,
    padding: '0 12px',
    borderRadius: radius.medium,
    color: color.textMuted,
    fontSize: '0.9375rem',
    fontWeight: 560,
    textDecoration: 'none',
    transition: transition('color', 'background-color'),
    '& svg': { flexShrink: 0, width: 18, height: 18 },
    '&:hover': { color: color.text, backgroundColor: color.raised },
    '&[aria-current]': {
      color: color.accent,
      backgroundColor: color.accentSoft,
      ...selectedInForcedColors,
    },
  },
});

/** Sections beside the rail, which leaves less room for their words than My Account has. */
export const Sections = styled('div')({
  display: 'grid',
  gridTemplateColumns: 'minmax(0, 1fr)',
  gap: 32,
  containerType: 'inline-size',
  [up.lg]: {
    '& > section': {
      gridTemplateColumns: '11.25rem minmax(0, 1fr)',
      columnGap: 32,
      // Large text leaves no room for two columns.
      '@container (max-width: 36rem)': { gridTemplateColumns: 'minmax(0, 1fr)' },
    },
  },
});

interface BackstageProps {
  name: string;
  sections: (Tab & { href: string })[];
  current: string;
  children: ReactNode;
}

/** The frame of the studio and the console: sections down the side, or across the top of a phone. */
export function Backstage({ name, sections, current, children }: BackstageProps): ReactNode {
  return (
    <Page>
      <Columns>
        <Rail aria-label={name}>
          <Text variant="overline" tone="accent">
            {name}
          </Text>
          {sections.map(({ id, href, icon, label }) => (
            <Anchor key={id} href={href} aria-current={id === current ? 'page' : undefined}>
              {icon}
              {label}
            </Anchor>
          ))}
        </Rail>
        <div data-strip>
          <Tabs label={name} tabs={sections.map(({ icon: _, ...tab }) => tab)} value={current} />
        </div>
        <Stack gap={10}>{children}</Stack>
      </Columns>
    </Page>
  );
}

interface PanelProps {
  title: string;
  lead?: ReactNode;
  /** 2 for a further subject on the same page. */
  level?: 1 | 2;
  actions?: ReactNode;
  children: ReactNode;
}

export function Panel({ title, lead, level = 1, actions, children }: PanelProps): ReactNode {
  return (
    <Stack gap={level === 1 ? 6 : 4}>
      <Stack direction="row" align="flex-end" justify="space-between" wrap>
        <Stack gap={2} style={{ flex: '1 1 280px', overflowWrap: 'anywhere' }}>
          <Heading level={level}>
            <bdi>{title}</bdi>
          </Heading>
          {lead && (
            <Text as="div" tone="muted">
              {lead}
            </Text>
          )}
        </Stack>
        {actions && (
          <Stack direction="row" gap={2} wrap>
            {actions}
          </Stack>
        )}
      </Stack>
      {children}
    </Stack>
  );
}
