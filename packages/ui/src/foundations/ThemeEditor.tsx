import { readBrand } from '@houselights/contracts/schemas/brand';
import type { Brand } from '@houselights/contracts/site';
import { Download, FolderOpen, Undo2 } from 'lucide-react';
import { useRef, useState, type ReactNode } from 'react';
import { Button, Notice, Page, Stack, Text } from '../primitives';
import { DEFAULT_BRAND } from '../theme';
import { MODES } from '../theme/tokens';
import { contrastChecks, toCssVariables, toDesignTokens } from '../tokens';
import { Identity, Login, Plans } from './editor/Artwork';
import { Colors, Radii, Typefaces } from './editor/Look';
import { Columns, type Editing } from './editor/parts';
import { Preview } from './editor/Preview';

const json = (value: object): string => `${JSON.stringify(value, null, 2)}\n`;

/** Made when it is asked for, since a brand with its pictures runs to megabytes. */
function save(name: string, text: string): void {
  const href = URL.createObjectURL(new Blob([text]));
  Object.assign(document.createElement('a'), { href, download: name }).click();
  URL.revokeObjectURL(href);
}

function Contrast({ brand }: { brand: Brand }): ReactNode {
  const poor = contrastChecks(brand).filter(({ passes }) => !passes);
  if (poor.length === 0)
    return <Notice tone="success">Every pair of colours meets WCAG 2.2 AA.</Notice>;
  return (
    <Notice tone="warning" title="Poor contrast">
      {poor.map(({ mode, ink, fill, ratio, least }) => (
        <div key={mode + ink + fill}>
          In {mode} mode, {ink} on {fill} is {ratio}:1 and needs {least}:1.
        </div>
      ))}
    </Notice>
  );
}

export interface ThemeEditorProps extends Editing {
  /** False when the browser has no room to keep the edits. */
  kept?: boolean;
  /** Called with each file to download. */
  onSave?: (name: string, text: string) => void;
}

export function ThemeEditor({
  kept = true,
  onSave = save,
  ...editing
}: ThemeEditorProps): ReactNode {
  const { brand, onChange } = editing;
  const picker = useRef<HTMLInputElement>(null);
  const [refusal, setRefusal] = useState<string>();

  const open = async (chosen: File): Promise<void> => {
    try {
      onChange(readBrand(new Uint8Array(await chosen.arrayBuffer())));
      setRefusal(undefined);
    } catch (error) {
      setRefusal(`${chosen.name} is not a brand file: ${(error as Error).message}`);
    }
  };

  return (
    <Page
      title="Theme"
      lead="Edits apply to every story at once, as “Your edits” in the toolbar, and stay in this browser."
    >
      <Stack gap={5}>
        <Stack direction="row" gap={2} wrap>
          <Button icon={<Download />} onClick={() => onSave('brand.json', json(brand))}>
            Save brand file
          </Button>
          <Button variant="secondary" onClick={() => onSave('tokens.css', toCssVariables(brand))}>
            CSS variables
          </Button>
          <Button
            variant="secondary"
            onClick={() => onSave('houselights.tokens.json', json(toDesignTokens(brand)))}
          >
            Design tokens for Figma
          </Button>
          <Button variant="ghost" icon={<FolderOpen />} onClick={() => picker.current?.click()}>
            Open a brand file
          </Button>
          <Button variant="ghost" icon={<Undo2 />} onClick={() => onChange(DEFAULT_BRAND)}>
            Start again
          </Button>
          <input
            ref={picker}
            hidden
            type="file"
            accept=".json"
            aria-label="Brand file to open"
            onChange={({ target }) => {
              if (target.files?.[0]) void open(target.files[0]);
              target.value = '';
            }}
          />
        </Stack>
        <Text variant="small" tone="muted">
          The brand file holds its fonts and pictures. Choose it in the console’s Settings, or start
          the site with BRAND_FILE set to its path.
        </Text>
        {refusal && <Notice tone="error">{refusal}</Notice>}
        {!kept && (
          <Notice tone="warning">
            This browser has no room to keep these edits. Save the brand file before you reload.
          </Notice>
        )}
        <Contrast brand={brand} />
        <Columns>
          {MODES.map((mode) => (
            <Colors key={mode} mode={mode} {...editing} />
          ))}
          <Stack gap={4}>
            <Typefaces {...editing} />
            <Radii {...editing} />
          </Stack>
          <Identity {...editing} />
          <Login {...editing} />
          <Plans {...editing} />
        </Columns>
        <Columns>
          {MODES.map((mode) => (
            <Preview key={mode} mode={mode} />
          ))}
        </Columns>
      </Stack>
    </Page>
  );
}
