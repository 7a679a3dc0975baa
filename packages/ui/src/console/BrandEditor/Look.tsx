import { t } from '@houselights/contracts/i18n';
import { MAX_RADIUS_PX } from '@houselights/contracts/schemas/brand';
import {
  BUNDLED_TYPEFACES,
  type Brand,
  type BrandColors,
  type BrandTypeface,
} from '@houselights/contracts/site';
import type { ReactNode } from 'react';
import { Select, type SelectOption } from '../../forms';
import { colorsFor, type Mode } from '../../theme';
import { typefacesFor, type TypefaceRole } from '../../theme/typefaces';
import { AssetRow, ColorRow, Group, Row, type Editing } from './parts';

const colorNames = (): Record<keyof BrandColors, string> => ({
  accent: t('Accent', { context: 'colour' }),
  background: t('Background', { context: 'colour' }),
  surface: t('Surface', { context: 'colour' }),
  raised: t('Raised', { context: 'colour' }),
  text: t('Text'),
  danger: t('Danger', { context: 'colour' }),
  warning: t('Warning'),
  success: t('Success', { context: 'colour' }),
  info: t('Information', { context: 'colour' }),
  live: t('On air', { context: 'colour' }),
});

const radiusNames = (): Record<keyof Brand['radii'], string> => ({
  small: t('Small corners'),
  medium: t('Medium corners'),
  large: t('Large corners'),
});

const entriesOf = <K extends string>(names: Record<K, string>): [K, string][] =>
  Object.entries(names) as [K, string][];

export function Colors({ mode, brand, onChange }: Editing & { mode: Mode }): ReactNode {
  const colors = colorsFor(mode, brand);
  return (
    <Group title={mode === 'dark' ? t('Dark mode') : t('Light mode')}>
      <div>
        {entriesOf(colorNames()).map(([name, colour]) => (
          <ColorRow
            key={name}
            label={
              mode === 'dark'
                ? t('{colour} in dark mode', { colour })
                : t('{colour} in light mode', { colour })
            }
            name={colour}
            value={colors[name]}
            onChange={(hex) => onChange({ ...brand, [mode]: { ...brand[mode], [name]: hex } })}
          />
        ))}
      </div>
    </Group>
  );
}

export function Radii({ brand, onChange }: Editing): ReactNode {
  return (
    <Group title={t('Corners')}>
      <div>
        {entriesOf(radiusNames()).map(([name, label]) => (
          <Row key={name}>
            <span>{label}</span>
            <input
              type="range"
              aria-label={label}
              max={MAX_RADIUS_PX}
              value={brand.radii[name]}
              onChange={({ target }) =>
                onChange({ ...brand, radii: { ...brand.radii, [name]: target.valueAsNumber } })
              }
            />
            <output>{t('{px, number} px', { px: brand.radii[name] })}</output>
          </Row>
        ))}
      </div>
    </Group>
  );
}

const OWN = 'own';
const fallbacks = (): SelectOption[] => [
  { value: 'sans-serif', label: t('The device’s sans serif') },
  { value: 'serif', label: t('The device’s serif') },
];

/** `Canto-Regular.woff2` is the family Canto Regular. */
const familyOf = (fileName: string): string =>
  fileName
    .replace(/\.\w+$/, '')
    .replace(/[^\p{L}\p{N}]+/gu, ' ')
    .slice(0, 40)
    .trim() || OWN;

const labelsFor = (use: TypefaceRole): Record<'label' | 'own' | 'bold' | 'fallback', string> =>
  use === 'display'
    ? {
        label: t('Titles'),
        own: t('Your WOFF2 for titles'),
        bold: t('Bold for titles'),
        fallback: t('Fallback for titles'),
      }
    : {
        label: t('Text'),
        own: t('Your WOFF2 for text'),
        bold: t('Bold for text'),
        fallback: t('Fallback for text'),
      };

function Typeface({ use, brand, onChange }: Editing & { use: TypefaceRole }): ReactNode {
  const { label, own, bold, fallback } = labelsFor(use);
  const face = typefacesFor(brand)[use];
  const using = (next: BrandTypeface | undefined): Brand => ({
    ...brand,
    typefaces: { ...brand.typefaces, [use]: next },
  });
  const bundled = BUNDLED_TYPEFACES.map((family) => ({ value: family, label: family }));
  return (
    <>
      <Select
        label={label}
        value={face.file ? OWN : face.family}
        options={face.file ? [{ value: OWN, label: face.family }, ...bundled] : bundled}
        onChange={(family) => onChange(using({ family }))}
      />
      <AssetRow
        label={own}
        kind="font"
        value={face.file}
        put={(font) =>
          using(font && { ...face, family: familyOf(font.fileName), file: font.address })
        }
        onChange={onChange}
      />
      {face.file && (
        <>
          <AssetRow
            label={bold}
            kind="font"
            value={face.boldFile}
            put={(font) => using({ ...face, boldFile: font?.address })}
            onChange={onChange}
          />
          <Select
            label={fallback}
            value={face.fallback ?? 'sans-serif'}
            options={fallbacks()}
            onChange={(kind) =>
              onChange(using({ ...face, fallback: kind === 'serif' ? kind : undefined }))
            }
          />
        </>
      )}
    </>
  );
}

export function Typefaces(editing: Editing): ReactNode {
  return (
    <Group title={t('Typefaces')}>
      <Typeface {...editing} use="display" />
      <Typeface {...editing} use="body" />
    </Group>
  );
}
