import { t } from '@houselights/contracts/i18n';
import { styled } from '@mui/material/styles';
import type { ReactNode } from 'react';
import { Text } from '../../primitives';
import { translucent, up, useSite, vars } from '../../theme';
import { rich } from '../../theme/rich';
import { quoted } from '../../theme/typefaces';

const { accent } = vars.color;

const beam = (x: number, from: number, spread: number, percent: number): string =>
  `conic-gradient(from ${from}deg at ${x}% -6%, transparent, ${translucent(accent, percent)} 2deg ${spread}deg, transparent ${spread + 2}deg)`;

const Root = styled('div')({
  display: 'none',
  [up.lg]: { display: 'grid' },
  position: 'sticky',
  top: 16,
  alignContent: 'center',
  justifyItems: 'center',
  gap: 16,
  height: 'calc(100dvh - 32px)',
  margin: 16,
  padding: '0 48px 10vh',
  overflow: 'hidden',
  borderRadius: vars.radius.large,
  backgroundColor: vars.color.surface,
  backgroundImage: [
    `radial-gradient(90% 42% at 50% 100%, ${translucent(accent, 85)}, ${translucent(vars.color.live, 24)} 55%, transparent)`,
    beam(10, 146, 15, 14),
    beam(50, 166, 26, 13),
    beam(90, 197, 15, 14),
  ].join(),
  '& svg': { position: 'absolute', inset: 'auto 0 0', width: '100%', fill: vars.color.background },
  '&[data-pictured]': {
    alignContent: 'end',
    gap: 0,
    justifyItems: 'stretch',
    padding: 0,
    backgroundPosition: 'center',
    backgroundSize: 'cover',
  },
});

const Words = styled('div')({
  display: 'grid',
  gap: 16,
  overflowWrap: 'anywhere',
  '[data-pictured] > &': {
    padding: '120px 48px 56px',
    backgroundImage: `linear-gradient(transparent, ${vars.color.scrim} 120px)`,
  },
});

/** Three rows of heads and shoulders, the furthest smallest and faintest. */
const ROWS = [
  { count: 17, y: 44, opacity: 0.4 },
  { count: 12, y: 66, opacity: 0.72 },
  { count: 8, y: 96, opacity: 1 },
];

/** A house seen from its back row, drawn from the theme so that it follows the brand. */
function Audience(): ReactNode {
  return (
    <svg viewBox="0 0 600 160">
      {ROWS.map(({ count, y, opacity }) => (
        <g key={y} opacity={opacity}>
          {Array.from({ length: count + 1 }, (_, seat) => {
            const scale = 8 / count;
            const x = (seat * 600) / count + ((seat * 37) % 13) - 6;
            return (
              <g
                key={seat}
                transform={`translate(${x} ${y + ((seat * 53) % 17) - 8}) scale(${scale})`}
              >
                <ellipse rx="15" ry="18" />
                <path d="M-8 12v9c-20 5-32 10-34 34v240h84V55c-2-24-14-29-34-34v-9z" />
                {(seat * 7 + count) % 5 === 0 && (
                  <path d="M24 38 38 4l-2-36a7 9 0 1 1 10-1l5 39-10 46z" />
                )}
              </g>
            );
          })}
        </g>
      ))}
    </svg>
  );
}

/** The brand's picture and words, or else an audience under the lights. */
export function Stage(): ReactNode {
  const { picture, headline, lead } = useSite().brand?.login ?? {};
  return (
    <Root
      data-scheme="dark"
      data-pictured={picture && ''}
      aria-hidden
      // As a background, it is not fetched on a phone, which hides the panel.
      style={picture ? { backgroundImage: `url(${quoted(picture)})` } : undefined}
    >
      <Words>
        <Text variant="display" align="center" dir="auto">
          {headline ?? rich('The best seat{lineBreak}is yours.', { lineBreak: <br /> })}
        </Text>
        <Text variant="lead" align="center" dir="auto">
          {lead ?? t('Live shows, replays and the artists behind them.')}
        </Text>
      </Words>
      {!picture && <Audience />}
    </Root>
  );
}
