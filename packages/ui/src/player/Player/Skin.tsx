import { styled } from '@mui/material/styles';
import { fonts, translucent, vars } from '../../theme';

const { color } = vars;

/** Keeps an element shown while media-chrome hides its controls. */
export const STAYS = { noautohide: '' };

/** The controls are in use, so they stay. A slider's focus is in its shadow root, where only `:focus-within` sees it. */
const HELD =
  ':has(.controls :is(:focus-visible, [aria-expanded="true"])), [keyboardcontrol]:has(.controls:focus-within)';

/** Dresses media-chrome's elements through their CSS variables. */
export const Skin = styled('div')({
  position: 'absolute',
  inset: 0,
  '& media-controller': {
    // The sliders are drawn with backgrounds, and everything here stands on the picture.
    forcedColorAdjust: 'none',
    display: 'block',
    width: '100%',
    height: '100%',
    lineHeight: 1.4,
    '--media-font-family': fonts.body,
    '--media-font-weight': '560',
    '--media-primary-color': color.text,
    '--media-secondary-color': 'transparent',
    '--media-control-hover-background': translucent(color.text, 14),
    '--media-focus-box-shadow': `inset 0 0 0 2px ${color.accent}`,
    '--media-range-bar-color': color.accent,
    '--media-range-thumb-background': color.accent,
    '--media-range-thumb-width': '14px',
    '--media-range-thumb-height': '14px',
    '--media-range-track-background': translucent(color.text, 28),
    '--media-range-track-border-radius': '2px',
    '--media-time-range-buffered-color': translucent(color.text, 36),
    '--media-time-range-hover-height': '24px',
    '--media-tooltip-background-color': color.surface,
    '--media-preview-time-background': color.surface,
    '--media-preview-thumbnail-border-radius': vars.radius.small,
    '--media-live-button-indicator-color': color.live,
    '&:focus-visible': { outlineOffset: -2 },
  },
  '& video': { outline: 'none' },
  '& .held': {
    position: 'absolute',
    inset: 0,
    width: '100%',
    height: '100%',
    objectFit: 'contain',
    backgroundColor: 'black',
    pointerEvents: 'none',
  },
  '& video::cue': { fontFamily: fonts.body, backgroundColor: 'rgb(0 0 0 / 0.78)' },
  [`& media-controller:is([mediapaused], :not([userinactive]), ${HELD})`]: {
    '--hl-caption-lift': '80px',
  },
  '& video::-webkit-media-text-track-container': {
    translate: '0 calc(-1 * var(--hl-caption-lift, 0px))',
  },
  [`& media-controller:is(${HELD}) .controls`]: { opacity: '1 !important' },
  '& .controls': {
    position: 'absolute',
    inset: 'auto 0 0',
    zIndex: 2,
    padding: '20px 8px 4px',
    background: `linear-gradient(transparent, ${color.scrim} 55%)`,
    fontVariantNumeric: 'tabular-nums',
    pointerEvents: 'none',
    '& > *': { pointerEvents: 'auto' },
  },
  '& media-time-range': { display: 'flex', width: '100%', height: 24 },
  '& .row': {
    position: 'relative',
    display: 'flex',
    alignItems: 'center',
    '& > :is([role="button"], [role="switch"])': {
      borderRadius: `calc(${vars.radius.large} * 1.5)`,
    },
  },
  '& .gap': { flex: 1 },
  '& media-time-display': {
    whiteSpace: 'nowrap',
    '--media-control-hover-background': 'transparent',
  },
  '& media-volume-range': {
    width: 88,
    '--media-range-bar-color': color.text,
    '--media-range-thumb-background': color.text,
  },
  '& media-time-range, & media-volume-range': { '--media-control-hover-background': 'transparent' },
  '& [mediapipunavailable]:is(media-pip-button), & media-volume-range[mediavolumeunavailable], & media-fullscreen-button[mediafullscreenunavailable]':
    { display: 'none' },
  '& media-play-button.big': {
    position: 'relative',
    zIndex: 1,
    width: 72,
    height: 72,
    borderRadius: '50%',
    '--media-control-background': color.accent,
    '--media-control-hover-background': color.accentHover,
    '--media-icon-color': color.onAccent,
    '--media-button-icon-height': '34px',
    '--media-focus-box-shadow': `0 0 0 3px ${color.text}`,
    '&:not([mediapaused])': { display: 'none' },
  },
  '& media-loading-indicator': { zIndex: 1, position: 'absolute', pointerEvents: 'none' },
  '& .corner': { position: 'absolute', top: 12, left: 12, zIndex: 1 },
  '& .cover': {
    position: 'absolute',
    inset: 0,
    zIndex: 3,
    display: 'grid',
    placeContent: 'center',
    justifyItems: 'center',
    gap: 12,
    padding: 16,
    backgroundColor: color.scrim,
    textAlign: 'center',
  },
  '@container (max-width: 560px)': {
    '& .roomy': { display: 'none' },
    '& media-play-button.big': {
      width: 52,
      height: 52,
      marginBottom: 24,
      '--media-button-icon-height': '26px',
    },
  },
});
