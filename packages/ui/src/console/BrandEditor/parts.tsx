import { t } from '@houselights/contracts/i18n';
import { brandSchema } from '@houselights/contracts/schemas/brand';
import type { Brand } from '@houselights/contracts/site';
import { styled } from '@mui/material/styles';
import MuiTextField from '@mui/material/TextField';
import { X } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { FileButton } from '../../forms';
import { Card, Heading, IconButton, Notice, Stack } from '../../primitives';
import { type, vars } from '../../theme';

export interface Editing {
  /** The brand as it stands. */
  brand: Brand;
  /** Called with the whole brand at every edit. */
  onChange: (brand: Brand) => void;
}

export const Columns = styled('div')({
  display: 'grid',
  gridTemplateColumns: 'repeat(auto-fit, minmax(min(17rem, 100%), 1fr))',
  alignItems: 'start',
  gap: 16,
});

export const Row = styled('div')({
  ...type.small,
  display: 'flex',
  flexWrap: 'wrap',
  alignItems: 'center',
  gap: 8,
  minHeight: 44,
  '& > span:first-of-type': { flex: '1 1 4em', overflowWrap: 'anywhere' },
  '& input[type="text"]': {
    width: '6.5em',
    height: 36,
    paddingInline: 8,
    border: `1px solid ${vars.color.borderStrong}`,
    borderRadius: vars.radius.small,
    background: 'none',
    color: 'inherit',
  },
  '& input[aria-invalid="true"]': { borderColor: vars.color.danger },
  '& input[type="color"]': {
    width: 40,
    height: 40,
    padding: 0,
    border: 0,
    background: 'none',
    cursor: 'pointer',
  },
  '& input[type="range"]': { width: 96, height: 24 },
  '& output': { minWidth: 44, textAlign: 'end', fontVariantNumeric: 'tabular-nums' },
  '& img': { width: 56, height: 36, objectFit: 'contain', backgroundColor: vars.color.background },
});

export function Group({ title, children }: { title: string; children: ReactNode }): ReactNode {
  return (
    <Card padding="compact">
      <Stack gap={2}>
        <Heading level={2} variant="subheading">
          {title}
        </Heading>
        {children}
      </Stack>
    </Card>
  );
}

interface ColorRowProps {
  /** Tells it from the row of the same name in another group. */
  label: string;
  name: string;
  value: string;
  onChange: (hex: string) => void;
}

export function ColorRow({ label, name, value, onChange }: ColorRowProps): ReactNode {
  const [typed, setTyped] = useState<string>();
  const read = (text: string): string | undefined =>
    /^#?([\da-f]{6})$/i.exec(text.trim())?.[1]?.toLowerCase();
  return (
    <Row>
      <span>{name}</span>
      <input
        type="text"
        dir="ltr"
        aria-label={label}
        aria-invalid={typed !== undefined && !read(typed)}
        value={typed ?? value}
        // Inside a form, Enter would send that.
        onKeyDown={(event) => event.key === 'Enter' && event.preventDefault()}
        onBlur={() => setTyped(undefined)}
        onChange={({ target }) => {
          setTyped(target.value);
          if (read(target.value)) onChange(`#${read(target.value)}`);
        }}
      />
      <input
        type="color"
        aria-label={t('Pick: {label}', { label })}
        value={value}
        onChange={({ target }) => onChange(target.value)}
      />
    </Row>
  );
}

interface WordsProps {
  label: string;
  most: number;
  value: string | undefined;
  onChange: (words: string | undefined) => void;
}

/** A text that the brand leaves out while it is empty. */
export function Words({ label, most, value = '', onChange }: WordsProps): ReactNode {
  return (
    <MuiTextField
      label={label}
      value={value}
      slotProps={{ htmlInput: { maxLength: most, dir: value ? 'auto' : undefined } }}
      onChange={({ target }) =>
        onChange(target.value.trimStart().replace(/\p{Cc}/gu, ' ') || undefined)
      }
    />
  );
}

export interface Asset {
  address: string;
  fileName: string;
  /** Of a picture: width over height. */
  aspect: number;
}

function dataAddress(blob: Blob): Promise<string> {
  return new Promise((resolve, reject) => {
    const reader = new FileReader();
    reader.onload = () => resolve(reader.result as string);
    reader.onerror = () => reject(new Error(t('it could not be read')));
    reader.readAsDataURL(blob);
  });
}

/** Has the browser open the file, since that is who must show it. */
async function readAsset(file: File, kind: 'font' | 'picture'): Promise<Asset> {
  const unreadable = (): never => {
    throw new Error(
      kind === 'font'
        ? t('it is not a font that a browser can read')
        : t('it is not a picture that a browser can read'),
    );
  };
  if (kind === 'font') {
    await new FontFace('chosen', await file.arrayBuffer()).load().catch(unreadable);
    // Systems disagree on a font's type, and some give none.
    const address = await dataAddress(new Blob([file], { type: 'font/woff2' }));
    return { address, fileName: file.name, aspect: 1 };
  }
  const image = Object.assign(new Image(), { src: await dataAddress(file) });
  await image.decode().catch(unreadable);
  const aspect = Number((image.naturalWidth / image.naturalHeight).toFixed(3));
  return { address: image.src, fileName: file.name, aspect };
}

interface AssetRowProps extends Pick<Editing, 'onChange'> {
  label: string;
  kind: 'font' | 'picture';
  value: string | undefined;
  /** The brand with this asset, or without any. */
  put: (asset: Asset | undefined) => Brand;
  /** The mode that a picture is meant for. */
  scheme?: string;
}

/** A font or a picture. It is taken only if the site would take the brand with it. */
export function AssetRow({ label, kind, value, put, scheme, onChange }: AssetRowProps): ReactNode {
  const [refusal, setRefusal] = useState<string>();
  const choose = async (file: File): Promise<void> => {
    try {
      onChange(brandSchema.validateSync(put(await readAsset(file, kind))));
      setRefusal(undefined);
    } catch (error) {
      setRefusal(
        t('{name} cannot be used: {cause}.', { name: file.name, cause: (error as Error).message }),
      );
    }
  };
  return (
    <>
      <Row role="group" aria-label={label}>
        <span style={value ? { flexBasis: '100%' } : undefined}>{label}</span>
        {value && kind === 'picture' && <img src={value} alt="" data-scheme={scheme} />}
        <FileButton
          accept={kind === 'font' ? '.woff2' : '.png,.jpg,.jpeg,.webp,.svg'}
          onChoose={(file) => void choose(file)}
        >
          {value ? t('Replace') : t('Choose')}
        </FileButton>
        {value && (
          <IconButton
            label={t('Remove: {label}', { label })}
            onClick={() => onChange(put(undefined))}
          >
            <X />
          </IconButton>
        )}
      </Row>
      {refusal && <Notice tone="error">{refusal}</Notice>}
    </>
  );
}
