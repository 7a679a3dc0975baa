import { PLAN_PERIODS } from '../plans';
import type {
  Brand,
  BrandColors,
  BrandLogin,
  BrandLogo,
  BrandPlanArt,
  BrandTypeface,
} from '../site';
import { choice, decimal, each, model, optional, shape, text } from './kit';

const colors = model<BrandColors>('BrandColors', {
  ...each(['accent', 'background', 'surface', 'raised'], text),
  ...each(['text', 'danger', 'warning', 'success', 'info', 'live'], optional(text)),
});

const typeface = model<BrandTypeface>('BrandTypeface', {
  family: text,
  file: optional(text),
  boldFile: optional(text),
  fallback: optional(choice('serif', 'sans-serif')),
});

const logo = model<BrandLogo>('BrandLogo', {
  kind: choice('mark', 'wordmark'),
  aspect: decimal,
  picture: text,
  lightPicture: optional(text),
});

const login = model<BrandLogin>(
  'BrandLogin',
  each(['picture', 'headline', 'lead'], optional(text)),
);
const planArt = model<BrandPlanArt>('BrandPlanArt', { color: text, picture: optional(text) });

export const brand = model<Brand>('Brand', {
  version: choice(1),
  dark: colors,
  light: colors,
  radii: shape({ small: decimal, medium: decimal, large: decimal }),
  name: optional(text),
  typefaces: optional(shape(each(['display', 'body'], optional(typeface)))),
  logo: optional(logo),
  login: optional(login),
  plans: optional(shape(each(PLAN_PERIODS, optional(planArt)))),
});
