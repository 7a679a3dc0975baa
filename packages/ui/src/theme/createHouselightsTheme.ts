import { BREAKPOINTS } from '@houselights/contracts/constants';
import type { Brand } from '@houselights/contracts/site';
import { createTheme, type ColorSystemOptions, type Theme } from '@mui/material/styles';
import { components } from './components';
import { SCHEME_ATTRIBUTE } from './scheme';
import { colorsFor, DEFAULT_BRAND, fonts, GRID_PX, type, type Colors, type Mode } from './tokens';
import { VARIABLE_PREFIX } from './vars';

type Radii = Record<keyof Brand['radii'], string>;

declare module '@mui/material/styles' {
  interface CssThemeVariables {
    enabled: true;
  }
  interface BreakpointOverrides {
    '2xl': true;
  }
  interface ColorSystemOptions {
    color?: Colors;
  }
  interface ThemeOptions {
    radius?: Radii;
  }
  interface ThemeVars {
    color: Colors;
    radius: Radii;
  }
}

function scheme(mode: Mode, brand: Brand): ColorSystemOptions {
  const color = colorsFor(mode, brand);
  const accent = { main: color.accent, dark: color.accentHover, contrastText: color.onAccent };
  return {
    color,
    palette: {
      primary: accent,
      warning: { main: color.warning, contrastText: color.onWarning },
      secondary: { main: color.text, contrastText: color.background },
      error: { main: color.danger, contrastText: color.onDanger },
      success: { main: color.success },
      info: { main: color.info },
      background: { default: color.background, paper: color.surface },
      text: { primary: color.text, secondary: color.textMuted },
      action: { active: color.textMuted, hover: color.raised },
      divider: color.border,
    },
  };
}

/** The MUI theme, with both modes as CSS variables. */
export function createHouselightsTheme(brand: Brand = DEFAULT_BRAND): Theme {
  const { small, medium, large } = brand.radii;
  return createTheme({
    cssVariables: { cssVarPrefix: VARIABLE_PREFIX, colorSchemeSelector: SCHEME_ATTRIBUTE },
    defaultColorScheme: 'dark',
    colorSchemes: { dark: scheme('dark', brand), light: scheme('light', brand) },
    breakpoints: { values: { xs: 0, ...BREAKPOINTS } },
    spacing: GRID_PX,
    shape: { borderRadius: small },
    radius: { small: `${small}px`, medium: `${medium}px`, large: `${large}px` },
    typography: {
      fontFamily: fonts.body,
      h1: type.display,
      h2: type.title,
      h3: type.heading,
      h4: type.subheading,
      h5: type.subheading,
      h6: type.subheading,
      body1: type.body,
      body2: type.small,
      caption: type.caption,
      overline: type.overline,
    },
    components,
  });
}
