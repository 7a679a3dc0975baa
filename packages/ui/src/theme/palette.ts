import {
  createColorScheme,
  type ColorSystemOptions,
  type Palette,
  type PaletteOptions,
} from '@mui/material/styles';
import { inkOn, mix } from './color';
import { mergeOptions } from './mergeOptions';
import type { Colors, Mode } from './tokens';

/** Our names for each of MUI's colours: the colour, its wash, and the ink on it. */
const ROLES = {
  primary: ['accent', 'accentSoft', 'onAccent'],
  error: ['danger', 'dangerSoft', 'onDanger'],
  warning: ['warning', 'warningSoft', 'onWarning'],
  success: ['success', 'successSoft'],
  info: ['info', 'infoSoft'],
} as const;

function paletteOf(color: Colors): PaletteOptions {
  // MUI's `dark` is the hovered fill. Ours moves towards the text, away from the ink on it.
  const fill = (main: string, contrastText = inkOn(main)) => ({
    main,
    dark: mix(main, color.text, 0.25),
    contrastText,
  });
  return {
    primary: { main: color.accent, dark: color.accentHover, contrastText: color.onAccent },
    secondary: { main: color.text, dark: color.textMuted, contrastText: color.background },
    error: fill(color.danger, color.onDanger),
    warning: fill(color.warning, color.onWarning),
    success: fill(color.success),
    info: fill(color.info),
    background: { default: color.background, paper: color.surface },
    text: { primary: color.text, secondary: color.textMuted },
    action: { active: color.textMuted, hover: color.raised },
    divider: color.border,
  };
}

/** One mode's palette and colour variables. Both follow an app's palette, so that patterns match primitives. */
export function colorScheme(mode: Mode, own: Colors, theirs?: PaletteOptions): ColorSystemOptions {
  const ours = paletteOf(own);
  if (!theirs) return { color: own, palette: ours };

  const replaced = ([...Object.keys(ROLES), 'secondary'] as (keyof PaletteOptions)[]).filter(
    (role) => ['main', 500].some((shade) => shade in Object(theirs[role])),
  );
  // Our hover and ink suit only our colour, so MUI works out new ones.
  for (const role of replaced) ours[role] = undefined;
  const palette = createColorScheme({ palette: { ...mergeOptions(ours, theirs), mode } })
    .palette as Palette;

  const color = {
    ...own,
    background: palette.background.default,
    surface: palette.background.paper,
    text: palette.text.primary,
    textMuted: palette.text.secondary,
    border: palette.divider,
    accentHover: palette.primary.dark,
  };
  for (const role of Object.keys(ROLES) as (keyof typeof ROLES)[]) {
    const [name, wash, ink] = ROLES[role];
    const { main, contrastText } = palette[role];
    color[name] = main;
    if (ink) color[ink] = contrastText;
    if (main !== own[name] || color.surface !== own.surface)
      color[wash] = `color-mix(in srgb, ${main} 11%, ${color.surface})`;
  }
  return { color, palette };
}
