import { PLANS } from '@houselights/contracts/plans';
import { styled } from '@mui/material/styles';
import type { ReactNode } from 'react';
import { Tile } from '../../catalogue';
import { paidVideo } from '../../fixtures';
import { stones } from '../../plans/stones';
import { Button, Card, Logo, Notice, Stack } from '../../primitives';
import { type, vars, type Mode } from '../../theme';

const Stone = styled('div')({
  ...type.overline,
  flex: 1,
  padding: '36px 12px 12px',
  borderRadius: vars.radius.medium,
  boxShadow: `inset 0 0 0 1px ${vars.color.border}`,
  ...stones,
});

/** A little of everything that a brand changes, in one mode. */
export function Preview({ mode }: { mode: Mode }): ReactNode {
  return (
    <Card data-scheme={mode} padding="compact" style={{ backgroundColor: vars.color.background }}>
      <Stack gap={4}>
        <Logo />
        <Stack direction="row" gap={6} align="start" wrap>
          <div style={{ width: 260 }}>
            <Tile item={paidVideo} />
          </div>
          <Stack gap={3} align="start">
            <Button href="/live">Get a ticket</Button>
            <Button variant="secondary" href="/discover">
              Explore
            </Button>
          </Stack>
        </Stack>
        <Notice tone="warning">Your plan could not be renewed.</Notice>
        <Stack direction="row" gap={2} wrap>
          {Object.values(PLANS).map(({ period, name }) => (
            <Stone key={period} data-stone={period}>
              {name}
            </Stone>
          ))}
        </Stack>
      </Stack>
    </Card>
  );
}
