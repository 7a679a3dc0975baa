import { t } from '@houselights/contracts/i18n';
import { PLAN_PERIODS, planOf } from '@houselights/contracts/plans';
import type { Brand } from '@houselights/contracts/site';
import { styled } from '@mui/material/styles';
import { memo, type CSSProperties, type ReactNode } from 'react';
import { stones } from '../../plans/stones';
import { Badge, Button, Card, Logo, Stack, Text } from '../../primitives';
import { createHouselightsTheme, fonts, type, useSite, vars, type Mode } from '../../theme';
import { planVariables } from '../../theme/brandStyles';
import { SiteContext } from '../../theme/HouselightsProvider';
import { MODES } from '../../theme/tokens';
import { fontFaces } from '../../theme/typefaces';

const Sample = styled('div')({
  display: 'grid',
  gridTemplateColumns: 'minmax(0, 1fr)',
  gap: 10,
  padding: '8px 16px 16px',
  border: `1px solid ${vars.color.border}`,
  borderRadius: vars.radius.large,
  backgroundColor: vars.color.background,
  fontFamily: fonts.body,
  overflowWrap: 'anywhere',
  '& img.login': {
    width: '100%',
    height: 56,
    borderRadius: vars.radius.medium,
    objectFit: 'cover',
  },
});

const Stone = styled('div')({
  ...type.caption,
  flex: '1 1 4em',
  padding: '14px 8px 6px',
  borderRadius: vars.radius.medium,
  boxShadow: `inset 0 0 0 1px ${vars.color.border}`,
  ...stones,
});

type Sheet = Record<string, object>;

/** The theme's variables, for one element: the page around it keeps the brand that is saved. */
function variablesOf(brand: Brand, sheets: Sheet[], mode: Mode): CSSProperties {
  const themed = sheets
    .flatMap((sheet) => Object.entries(sheet))
    .filter(([selector]) => selector === ':root' || selector.includes(mode))
    .flatMap(([, declared]) => Object.entries(declared));
  const standardPlans = PLAN_PERIODS.flatMap((period) =>
    ['fill', 'ink', 'art'].map((part) => [`--hl-plan-${period}-${part}`, 'initial']),
  );
  const plans = planVariables(brand).map((line) => /^(.+?): (.*);$/.exec(line)?.slice(1) ?? []);
  const logos = MODES.map((one) => [`--hl-only-${one}`, one === mode ? 'block' : 'none']);
  return Object.fromEntries([...themed, ...standardPlans, ...plans, ...logos]) as CSSProperties;
}

/** A little of everything that a brand changes, in both modes. */
export const Preview = memo(function Preview({
  brand,
  name,
}: {
  brand: Brand;
  name: string;
}): ReactNode {
  const site = { ...useSite(), name, brand };
  const sheets = createHouselightsTheme(brand).generateStyleSheets() as Sheet[];
  const { picture, headline, lead } = brand.login ?? {};
  return (
    <SiteContext value={site}>
      <style>{fontFaces(brand).join('')}</style>
      {MODES.map((mode) => (
        <div
          key={mode}
          role="img"
          aria-label={mode === 'dark' ? t('Preview in dark mode') : t('Preview in light mode')}
        >
          <Sample inert data-scheme={mode} style={variablesOf(brand, sheets, mode)}>
            <Stack direction="row" gap={2} justify="space-between">
              <Logo />
              <Badge tone="live">{t('Live', { context: 'section' })}</Badge>
            </Stack>
            {picture && <img className="login" src={picture} alt="" />}
            <Card padding="compact">
              <Stack gap={2}>
                <Text variant="heading" dir="auto">
                  {headline ?? t('Step into the light')}
                </Text>
                <Text variant="small" tone="muted" dir="auto">
                  {lead ?? t('A page for your videos, posts and live shows.')}
                </Text>
                <Stack direction="row" gap={2} wrap>
                  <Button size="small">{t('Sign up')}</Button>
                  <Button size="small" variant="secondary">
                    {t('Explore')}
                  </Button>
                </Stack>
              </Stack>
            </Card>
            <Stack direction="row" gap={1} wrap>
              <Badge tone="success">{t('Success', { context: 'colour' })}</Badge>
              <Badge tone="info">{t('Information', { context: 'colour' })}</Badge>
              <Badge tone="warning">{t('Warning')}</Badge>
              <Badge tone="danger">{t('Danger', { context: 'colour' })}</Badge>
            </Stack>
            <Stack direction="row" gap={2} align="stretch" wrap>
              {PLAN_PERIODS.map((period) => (
                <Stone key={period} data-stone={period}>
                  {planOf(site, period).name}
                </Stone>
              ))}
            </Stack>
          </Sample>
        </div>
      ))}
    </SiteContext>
  );
});
