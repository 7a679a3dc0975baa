import { t } from '@houselights/contracts/i18n';
import { readBrand } from '@houselights/contracts/schemas/brand';
import { Download, Undo2 } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { FileButton } from '../../forms';
import { Button, Notice, Stack } from '../../primitives';
import { DEFAULT_BRAND } from '../../theme';
import { toCssVariables, toDesignTokens } from '../../tokens';
import type { Editing } from './parts';

const json = (value: object): string => `${JSON.stringify(value, null, 2)}\n`;

/** Made when it is asked for, since a brand with its pictures runs to megabytes. */
function download(name: string, text: string): void {
  const href = URL.createObjectURL(new Blob([text]));
  Object.assign(document.createElement('a'), { href, download: name }).click();
  URL.revokeObjectURL(href);
}

export interface Downloads {
  /** Called with each file to download, in place of the browser's own download. */
  onDownload?: (name: string, text: string) => void;
}

/** Opens a brand file, and saves the brand in each of its forms. */
export function Files({ brand, onChange, onDownload = download }: Editing & Downloads): ReactNode {
  const [refusal, setRefusal] = useState<string>();
  const open = async (file: File): Promise<void> => {
    try {
      onChange(readBrand(new Uint8Array(await file.arrayBuffer())));
      setRefusal(undefined);
    } catch (error) {
      const { message } = error as Error;
      setRefusal(t('{name} is not a brand file: {message}', { name: file.name, message }));
    }
  };
  const files = [
    [t('Save brand file'), 'brand.json', () => json(brand)],
    [t('CSS variables'), 'tokens.css', () => toCssVariables(brand)],
    [t('Design tokens for Figma'), 'houselights.tokens.json', () => json(toDesignTokens(brand))],
  ] as const;
  return (
    <>
      <Stack direction="row" gap={2} wrap>
        <FileButton accept=".json,application/json" onChoose={(file) => void open(file)}>
          {t('Open a brand file')}
        </FileButton>
        {files.map(([label, name, write]) => (
          <Button
            key={name}
            size="small"
            variant="ghost"
            icon={<Download />}
            onClick={() => onDownload(name, write())}
          >
            {label}
          </Button>
        ))}
        <Button
          size="small"
          variant="ghost"
          icon={<Undo2 />}
          onClick={() => onChange(DEFAULT_BRAND)}
        >
          {t('Use the standard look')}
        </Button>
      </Stack>
      {refusal && <Notice tone="error">{refusal}</Notice>}
    </>
  );
}
