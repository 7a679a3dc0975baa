import { number, object, string } from 'yup';
import type { Brand } from '../site';

export const MAX_RADIUS_PX = 64;

const color = string()
  .required()
  .matches(/^#[0-9a-f]{6}$/i, '${path} must be a colour such as #ffb020');
const colors = object({ accent: color, background: color, surface: color, raised: color });
const radius = number().required().min(0).max(MAX_RADIUS_PX);

/** The file that Storybook's Theme page saves and the site loads. */
export const brandSchema = object({
  version: number<1>().required().oneOf([1]),
  dark: colors,
  light: colors,
  radii: object({ small: radius, medium: radius, large: radius }),
});

/** Reads a brand file, or throws what is wrong with it. PowerShell saves text as UTF-16. */
export function readBrand(bytes: Uint8Array): Brand {
  const encoding = bytes[0] === 0xff ? 'utf-16le' : bytes[0] === 0xfe ? 'utf-16be' : 'utf-8';
  return brandSchema.validateSync(JSON.parse(new TextDecoder(encoding).decode(bytes)), {
    stripUnknown: true,
  });
}
