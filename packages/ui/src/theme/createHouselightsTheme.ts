import { BREAKPOINTS } from '@houselights/contracts/constants';
import { voice } from '@houselights/contracts/i18n';
import type { Brand } from '@houselights/contracts/site';
import {
  createTheme,
  type ColorSystemOptions,
  type Theme,
  type ThemeOptions,
} from '@mui/material/styles';
import { components } from './components';
import { mergeOptions } from './mergeOptions';
import { colorScheme } from './palette';
import { SCHEME_ATTRIBUTE } from './scheme';
import { scriptOf } from './scripts';
import { colorsFor, DEFAULT_BRAND, GRID_PX, type Colors, type Mode } from './tokens';
import { familiesFor } from './typefaces';
import { typography } from './typography';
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
    family?: Partial<ReturnType<typeof familiesFor>>;
  }
  interface ThemeVars {
    color: Colors;
    radius: Radii;
  }
}

/** The MUI theme for the language in use, with both modes as CSS variables. `options` are merged over ours. */
export function createHouselightsTheme(
  brand: Brand = DEFAULT_BRAND,
  options: ThemeOptions = {},
): Theme {
  const { palette, colorSchemes, typography: theirType, ...rest } = options;
  const scheme = (mode: Mode): ColorSystemOptions => {
    const given = colorSchemes?.[mode];
    const { palette: forMode, ...others } = typeof given === 'object' ? given : {};
    const theirs = palette ? mergeOptions(palette, forMode) : forMode;
    return mergeOptions(colorScheme(mode, colorsFor(mode, brand), theirs), others);
  };
  const body = typeof theirType === 'object' && theirType.fontFamily;
  const { small, medium, large } = brand.radii;
  const { language, direction } = voice();
  const ours: ThemeOptions = {
    direction,
    cssVariables: { cssVarPrefix: VARIABLE_PREFIX, colorSchemeSelector: SCHEME_ATTRIBUTE },
    defaultColorScheme: 'dark',
    colorSchemes: { dark: scheme('dark'), light: scheme('light') },
    breakpoints: { values: { xs: 0, ...BREAKPOINTS } },
    spacing: GRID_PX,
    shape: { borderRadius: small },
    radius: { small: `${small}px`, medium: `${medium}px`, large: `${large}px` },
    // Patterns read the variable, so an app's body face goes there too.
    family: { ...familiesFor(brand, scriptOf(language)), ...(body && { body }) },
    motion: { reducedMotion: 'system' },
    typography: (colors) =>
      typography(typeof theirType === 'function' ? theirType(colors) : theirType),
    components,
  };
  // The variables cannot be turned off or renamed: every pattern reads them.
  return createTheme({ ...mergeOptions(ours, rest), cssVariables: ours.cssVariables });
}
