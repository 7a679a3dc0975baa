import type { Brand } from '@houselights/contracts/site';
import { readBrand } from '@houselights/contracts/schemas/brand';
import { styled } from '@mui/material/styles';
import { useState, type ReactNode } from 'react';
import { SettingRow } from '../../accounts/AccountSection/SettingRow';
import { FileButton } from '../../forms';
import { useFormField } from '../../forms/Form/useFormField';
import { Button, Notice, Stack } from '../../primitives';
import { DEFAULT_BRAND, vars } from '../../theme';

const Swatches = styled('div')({
  display: 'flex',
  height: 44,
  overflow: 'hidden',
  border: `1px solid ${vars.color.borderStrong}`,
  borderRadius: vars.radius.medium,
  '& span': { flex: 1 },
});

/** A form's `brand`, read from the file that Storybook's Theme page saves. */
export function BrandField(): ReactNode {
  const { value, error, setValue } = useFormField<Brand | null>('brand');
  const [problem, setProblem] = useState<string | null>(null);
  const { dark, light } = value ?? DEFAULT_BRAND;

  const read = async (file: File): Promise<void> => {
    try {
      setValue(readBrand(new Uint8Array(await file.arrayBuffer())));
      setProblem(null);
    } catch (error) {
      setProblem(`${file.name} is not a brand file: ${(error as Error).message}`);
    }
  };

  return (
    <Stack gap={3}>
      <SettingRow
        title="Colours and corners"
        detail="From the brand file that Storybook’s Theme page saves."
      >
        {value && (
          <Button size="small" variant="ghost" onClick={() => setValue(null)}>
            Use the standard look
          </Button>
        )}
        <FileButton accept=".json,application/json" onChoose={(file) => void read(file)}>
          Choose a brand file
        </FileButton>
      </SettingRow>
      <Swatches
        role="img"
        aria-label={`The accent is ${dark.accent} in dark mode and ${light.accent} in light mode.`}
      >
        {[
          dark.background,
          dark.raised,
          dark.accent,
          light.accent,
          light.raised,
          light.background,
        ].map((backgroundColor, index) => (
          <span key={index} style={{ backgroundColor }} />
        ))}
      </Swatches>
      {(problem ?? error) && <Notice tone="error">{problem ?? error}</Notice>}
    </Stack>
  );
}
