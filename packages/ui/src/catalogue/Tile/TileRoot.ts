import { styled } from '@mui/material/styles';
import { clampLines, focusRing, transition, translucent, type, vars } from '../../theme';

const { color, radius } = vars;

/** The class of each part that a theme can restyle, by its slot's name. */
const PARTS = { artwork: 'art', title: 'name', date: 'when', byline: 'by', banner: 'banner' };
export type TileSlot = 'root' | keyof typeof PARTS;

// One styled element with named parts: a page holds dozens of tiles.
export const TileRoot = styled('div', {
  name: 'HlTile',
  slot: 'Root',
  overridesResolver: (_, styles) => [
    styles.root,
    ...Object.entries(PARTS).map(([slot, name]) => ({ [`& .${name}`]: styles[slot] })),
  ],
})({
  position: 'relative',
  isolation: 'isolate',
  display: 'flex',
  flexDirection: 'column',
  gap: 2,
  minWidth: 0,
  // Not `start`: a title keeps its own direction, but lines up with the rest of its tile.
  textAlign: 'left',
  '& .art': {
    position: 'relative',
    order: -2,
    marginBottom: 10,
    overflow: 'hidden',
    borderRadius: radius.medium,
    outline: `1px solid ${translucent(color.text, 9)}`,
    outlineOffset: -1,
    '& img': { transition: transition('scale') },
  },
  '& .top, & .bottom': {
    position: 'absolute',
    insetInline: 8,
    display: 'flex',
    flexWrap: 'wrap',
    gap: 4,
  },
  '& .top': { top: 8 },
  '&[data-fave] .top': { right: 40 },
  '& .bottom': { bottom: 10, '& [data-end]': { display: 'flex', marginLeft: 'auto' } },
  '& .progress': {
    position: 'absolute',
    inset: 'auto 0 0',
    height: 4,
    backgroundColor: color.scrim,
    forcedColorAdjust: 'none',
  },
  '& .progress > span': { display: 'block', height: '100%', backgroundColor: color.accent },
  // A strip pasted over the artwork, as on a poster in the street.
  '& .banner': {
    ...type.overline,
    position: 'absolute',
    inset: '38% -12px auto',
    paddingBlock: 6,
    borderBlock: '1px solid transparent',
    backgroundColor: color.text,
    color: color.background,
    fontSize: 'min(0.875rem, 28px)',
    fontWeight: 750,
    textAlign: 'center',
    whiteSpace: 'nowrap',
  },
  '&:where([data-fate="soldOut"]) .banner': { rotate: '-8deg' },
  '&:where([data-fate="cancelled"]) .banner': {
    backgroundColor: color.danger,
    color: color.onDanger,
  },
  '&:is([data-fate="ended"], [data-fate="cancelled"]) .when': { color: color.textMuted },
  '&[data-fate="ended"] .art img': { filter: 'grayscale(1) brightness(0.75)' },
  '&[data-fate="cancelled"]': {
    '& .art img': { filter: 'saturate(0.6) brightness(0.4)' },
    '& .when': { textDecoration: 'line-through' },
  },
  '& .name': {
    ...clampLines(2),
    color: color.text,
    fontWeight: 600,
    lineHeight: 1.3,
    textDecoration: 'none',
    transition: transition('color'),
    '&::after': {
      content: '""',
      position: 'absolute',
      inset: 0,
      zIndex: 1,
      borderRadius: radius.medium,
    },
    '&:focus-visible': { outline: 'none', '&::after': { ...focusRing, outlineOffset: 4 } },
  },
  '& .when': { ...type.caption, order: -1, color: color.accent, fontWeight: 620 },
  '& .by': { ...type.small, ...clampLines(1), color: color.textMuted },
  '&[data-shape="square"] .by': { WebkitLineClamp: 2 },
  '& .fave': {
    position: 'absolute',
    top: 0,
    right: 0,
    zIndex: 2,
    display: 'grid',
    placeItems: 'center',
    width: 44,
    height: 44,
    padding: 0,
    border: '6px solid transparent',
    borderRadius: '50%',
    background: `${color.scrim} padding-box`,
    cursor: 'pointer',
    '&[aria-pressed="true"] svg': { color: color.accent, fill: 'currentColor' },
    '@media (hover: hover)': { '&[aria-pressed="false"]:not(:focus-visible)': { opacity: 0 } },
  },
  '&:hover': {
    '& .art img': { scale: '1.04' },
    '& .name': { color: color.accent },
    '& .fave[aria-pressed][type]': { opacity: 1 },
  },
  '&[data-shape="round"]': {
    textAlign: 'center',
    '& .art': { borderRadius: '50%' },
    '& [data-shape="text"]': { marginInline: 'auto' },
  },
});
