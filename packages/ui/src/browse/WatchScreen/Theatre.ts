import { styled } from '@mui/material/styles';
import { down, GUTTER, sizes, up } from '../../theme';

/** Places a play page's screen, what is said about it, and its chat. */
export const Theatre = styled('div')({
  display: 'grid',
  // As wide as lets the picture and its title fit in the window.
  gridTemplateColumns: 'minmax(0, max(640px, (100svh - 220px) * 16 / 9))',
  gridTemplateAreas: '"screen" "about"',
  justifyContent: 'center',
  gap: 20,
  paddingInline: GUTTER,
  [up.md]: { paddingTop: 24 },
  '& > [data-area="house"]': { display: 'contents' },
  '& [data-area="screen"]': {
    gridArea: 'screen',
    [down.md]: { marginInline: `calc(-1 * ${GUTTER})`, '--hl-screen-radius': '0' },
  },
  // Not `start`: a description keeps its own direction, but stands under its title.
  '& > [data-area="about"]': { gridArea: 'about', textAlign: 'left' },
  '& > * > aside': {
    gridArea: 'side',
    display: 'grid',
    gridTemplate: 'minmax(0, 1fr) / minmax(0, 1fr)',
    height: 440,
  },
  '&[data-side]': {
    gridTemplateAreas: '"screen" "side" "about"',
    [up.lg]: {
      gridTemplateColumns: 'minmax(0, 1fr) 340px',
      gridTemplateRows: 'auto 1fr',
      gridTemplateAreas: '"screen side" "about side"',
      '& > * > aside': { height: `min(100svh - ${sizes.header + 48}px, 820px)` },
    },
  },
  // On a phone the chat takes what the picture leaves of the first screen.
  '&[data-side="fitted"]': {
    [down.md]: {
      gridTemplateAreas: '"screen" "about"',
      '& > [data-area="house"]': {
        gridArea: 'screen',
        display: 'flex',
        flexDirection: 'column',
        gap: 8,
        minHeight: `calc(100svh - ${sizes.header + sizes.mobileNav + 8}px - env(safe-area-inset-bottom))`,
      },
      '& > * > aside': { flex: '1 0 200px', height: 'auto', contain: 'size' },
    },
  },
});
