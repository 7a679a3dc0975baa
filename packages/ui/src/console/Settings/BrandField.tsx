import { list, t } from '@houselights/contracts/i18n';
import type { Brand } from '@houselights/contracts/site';
import { readBrand } from '@houselights/contracts/schemas/brand';
import { styled } from '@mui/material/styles';
import { useState, type ReactNode } from 'react';
import { SettingRow } from '../../accounts/AccountSection/SettingRow';
import { FileButton } from '../../forms';
import { useFormField } from '../../forms/Form/useFormField';
import { Button, Notice, Stack, Text } from '../../primitives';
import { DEFAULT_BRAND, useSite, vars } from '../../theme';
import { typefacesFor } from '../../theme/typefaces';
import { contrastChecks } from '../../tokens/contrastChecks';
import { shortfallOf } from '../BrandEditor/contrast';

const Swatches = styled('div')({
  display: 'flex',
  height: 44,
  overflow: 'hidden',
  border: `1px solid ${vars.color.borderStrong}`,
  borderRadius: vars.radius.medium,
  '& span': { flex: 1 },
});

function inWords(brand: Brand | null): string {
  const { display, body } = typefacesFor(brand);
  const holds = [
    brand?.logo &&
      (brand.logo.kind === 'mark'
        ? t('logo', { context: 'a brand has its own' })
        : t('wordmark', { context: 'a brand has its own' })),
    brand?.login?.picture && t('login picture', { context: 'a brand has its own' }),
    brand?.plans && t('plan artwork', { context: 'a brand has its own' }),
  ].filter((part) => part !== undefined);
  const fonts = { titleFont: display.family, textFont: body.family };
  return holds.length > 0
    ? t('Titles in {titleFont}, text in {textFont}. It has its own {parts}.', {
        ...fonts,
        parts: list(holds),
      })
    : t('Titles in {titleFont}, text in {textFont}.', fonts);
}

/** A form's `brand`, read from a brand file. A file with a name fills in `name`. */
export function BrandField(): ReactNode {
  const { value, error, setValue } = useFormField<Brand | null>('brand');
  const name = useFormField('name');
  const { logoUrl } = useSite();
  const [problem, setProblem] = useState<string | null>(null);
  const { dark, light } = value ?? DEFAULT_BRAND;
  const poor = value ? contrastChecks(value).find(({ passes }) => !passes) : undefined;

  const read = async (file: File): Promise<void> => {
    try {
      const brand = readBrand(new Uint8Array(await file.arrayBuffer()));
      setValue(brand);
      if (brand.name) name.setValue(brand.name);
      setProblem(null);
    } catch (error) {
      setProblem(
        t('{name} is not a brand file: {message}', {
          name: file.name,
          message: (error as Error).message,
        }),
      );
    }
  };

  return (
    <Stack gap={3}>
      <SettingRow
        title={t('Colours, type and artwork')}
        detail={t('Change them in the brand editor, or choose a brand file.')}
      >
        {value && (
          <Button size="small" variant="ghost" onClick={() => setValue(null)}>
            {t('Use the standard look')}
          </Button>
        )}
        <Button size="small" variant="secondary" href="/admin/brand">
          {t('Open the brand editor')}
        </Button>
        <FileButton accept=".json,application/json" onChoose={(file) => void read(file)}>
          {t('Choose a brand file')}
        </FileButton>
      </SettingRow>
      <Swatches
        role="img"
        aria-label={t('The accent is {dark} in dark mode and {light} in light mode.', {
          dark: dark.accent,
          light: light.accent,
        })}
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
      <Text variant="small" tone="muted">
        {inWords(value)}
      </Text>
      {value?.logo && logoUrl && (
        <Notice>
          {t('The site has a logo of its own, which is shown in place of this brand’s.')}
        </Notice>
      )}
      {poor && (
        <Notice tone="warning" title={t('Some of it will be hard to read')}>
          {shortfallOf(poor)}
        </Notice>
      )}
      {(problem ?? error) && <Notice tone="error">{problem ?? error}</Notice>}
    </Stack>
  );
}
