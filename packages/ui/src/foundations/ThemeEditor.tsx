import { MAX_RADIUS_PX, readBrand } from '@houselights/contracts/schemas/brand';
import type { Brand } from '@houselights/contracts/site';
import { styled } from '@mui/material/styles';
import { Download, FolderOpen, Undo2 } from 'lucide-react';
import { useRef, useState, type ReactNode } from 'react';
import { Tile } from '../catalogue';
import { paidVideo } from '../fixtures';
import { Badge, Button, Card, Heading, Notice, Page, Stack, Text } from '../primitives';
import { DEFAULT_BRAND, type, vars } from '../theme';
import { MODES } from '../theme/tokens';
import { contrastChecks, toCssVariables, toDesignTokens } from '../tokens';

const Columns = styled('div')({
  display: 'grid',
  gridTemplateColumns: 'repeat(auto-fit, minmax(260px, 1fr))',
  gap: 16,
  '& .row': {
    ...type.small,
    display: 'flex',
    alignItems: 'center',
    gap: 8,
    minHeight: 48,
    '& > span': { flex: 1, textTransform: 'capitalize' },
  },
  '& input[type="text"]': {
    width: 88,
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
  '& output': { width: 44, textAlign: 'end', fontVariantNumeric: 'tabular-nums' },
});

const json = (value: object): string => `${JSON.stringify(value, null, 2)}\n`;
const file = (text: string): string => `data:text/plain;charset=utf-8,${encodeURIComponent(text)}`;

function ColorRow({
  mode,
  name,
  value,
  onChange,
}: {
  mode: string;
  name: string;
  value: string;
  onChange: (hex: string) => void;
}): ReactNode {
  const [typed, setTyped] = useState<string>();
  const read = (text: string): string | undefined =>
    /^#?([\da-f]{6})$/i.exec(text.trim())?.[1]?.toLowerCase();
  return (
    <div className="row">
      <span>{name}</span>
      <input
        type="text"
        aria-label={`${mode} ${name}`}
        aria-invalid={typed !== undefined && !read(typed)}
        value={typed ?? value}
        onBlur={() => setTyped(undefined)}
        onChange={({ target }) => {
          setTyped(target.value);
          if (read(target.value)) onChange(`#${read(target.value)}`);
        }}
      />
      <input
        type="color"
        aria-label={`Pick the ${mode} ${name}`}
        value={value}
        onChange={({ target }) => onChange(target.value)}
      />
    </div>
  );
}

export function ThemeEditor({
  brand,
  onChange,
}: {
  brand: Brand;
  onChange: (brand: Brand) => void;
}): ReactNode {
  const picker = useRef<HTMLInputElement>(null);
  const [refusal, setRefusal] = useState<string>();
  const poor = contrastChecks(brand).filter(({ passes }) => !passes);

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
        <Columns>
          {MODES.map((mode) => (
            <Card key={mode} padding="compact">
              <Heading level={2} variant="subheading">
                {mode === 'dark' ? 'Dark' : 'Light'}
              </Heading>
              {Object.entries(brand[mode]).map(([name, value]) => (
                <ColorRow
                  key={name}
                  mode={mode}
                  name={name}
                  value={value}
                  onChange={(hex) =>
                    onChange({ ...brand, [mode]: { ...brand[mode], [name]: hex } })
                  }
                />
              ))}
            </Card>
          ))}
          <Card padding="compact">
            <Heading level={2} variant="subheading">
              Radii
            </Heading>
            {Object.entries(brand.radii).map(([name, px]) => (
              <div key={name} className="row">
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
              </div>
            ))}
          </Card>
        </Columns>
        {poor.length === 0 ? (
          <Notice tone="success">Every pair of colours meets WCAG 2.2 AA.</Notice>
        ) : (
          <Notice tone="warning" title="Poor contrast">
            {poor.map(({ mode, ink, fill, ratio, least }) => (
              <div key={mode + ink + fill}>
                In {mode} mode, {ink} on {fill} is {ratio}:1 and needs {least}:1.
              </div>
            ))}
          </Notice>
        )}
        <Stack direction="row" gap={2} wrap>
          <Button icon={<Download />} download="brand.json" href={file(json(brand))}>
            Save brand file
          </Button>
          <Button variant="secondary" download="tokens.css" href={file(toCssVariables(brand))}>
            CSS variables
          </Button>
          <Button
            variant="secondary"
            download="houselights.tokens.json"
            href={file(json(toDesignTokens(brand)))}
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
            onChange={({ target }) => {
              if (target.files?.[0]) void open(target.files[0]);
              target.value = '';
            }}
          />
        </Stack>
        {refusal && <Notice tone="error">{refusal}</Notice>}
        <Text variant="small" tone="muted">
          To use the brand file, start the site with BRAND_FILE set to its path.
        </Text>
        <Columns>
          {MODES.map((mode) => (
            <Card key={mode} data-scheme={mode} style={{ backgroundColor: vars.color.background }}>
              <Stack direction="row" gap={6} align="start" wrap>
                <div style={{ width: 260 }}>
                  <Tile item={paidVideo} />
                </div>
                <Stack gap={3} align="start">
                  <Badge tone="accent">{mode === 'dark' ? 'Lights down' : 'Lights up'}</Badge>
                  <Button href="/live">Get a ticket</Button>
                  <Button variant="secondary" href="/discover">
                    Explore
                  </Button>
                </Stack>
              </Stack>
            </Card>
          ))}
        </Columns>
      </Stack>
    </Page>
  );
}
