import { MAX_RADIUS_PX } from '@houselights/contracts/schemas/brand';
import { BUNDLED_TYPEFACES, type Brand, type BrandTypeface } from '@houselights/contracts/site';
import type { ReactNode } from 'react';
import { Select } from '../../forms';
import { colorsFor, type Mode } from '../../theme';
import { typefacesFor, type TypefaceRole } from '../../theme/typefaces';
import { AssetRow, ColorRow, Group, Row, type Editing } from './parts';

const COLORS = [
  'accent',
  'background',
  'surface',
  'raised',
  'text',
  'danger',
  'warning',
  'success',
  'info',
  'live',
] as const;

export function Colors({ mode, brand, onChange }: Editing & { mode: Mode }): ReactNode {
  const colors = colorsFor(mode, brand);
  return (
    <Group title={mode === 'dark' ? 'Dark' : 'Light'}>
      <div>
        {COLORS.map((name) => (
          <ColorRow
            key={name}
            of={mode}
            name={name}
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
    <Group title="Radii">
      <div>
        {Object.entries(brand.radii).map(([name, px]) => (
          <Row key={name}>
            <span>{name}</span>
            <input
              type="range"
              aria-label={`${name} radius`}
              max={MAX_RADIUS_PX}
              value={px}
              onChange={({ target }) =>
                onChange({ ...brand, radii: { ...brand.radii, [name]: target.valueAsNumber } })
              }
            />
            <output>{px} px</output>
          </Row>
        ))}
      </div>
    </Group>
  );
}

const OWN = 'own';
const FALLBACKS = [
  { value: 'sans-serif', label: 'The device’s sans serif' },
  { value: 'serif', label: 'The device’s serif' },
];

/** `Canto-Regular.woff2` is the family Canto Regular. */
const familyOf = (fileName: string): string =>
  fileName
    .replace(/\.\w+$/, '')
    .replace(/[^\p{L}\p{N}]+/gu, ' ')
    .slice(0, 40)
    .trim() || 'Own';

function Typeface({
  use,
  label,
  brand,
  onChange,
}: Editing & { use: TypefaceRole; label: string }): ReactNode {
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
        label={`Your WOFF2 for ${label.toLowerCase()}`}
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
            label={`Bold for ${label.toLowerCase()}`}
            kind="font"
            value={face.boldFile}
            put={(font) => using({ ...face, boldFile: font?.address })}
            onChange={onChange}
          />
          <Select
            label={`Fallback for ${label.toLowerCase()}`}
            value={face.fallback ?? 'sans-serif'}
            options={FALLBACKS}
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
    <Group title="Typefaces">
      <Typeface {...editing} use="display" label="Titles" />
      <Typeface {...editing} use="body" label="Text" />
    </Group>
  );
}
