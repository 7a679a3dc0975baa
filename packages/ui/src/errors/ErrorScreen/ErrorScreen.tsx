import { t } from '@houselights/contracts/i18n';
import { styled } from '@mui/material/styles';
import { House, RotateCw, Search } from 'lucide-react';
import type { ReactNode } from 'react';
import { Button, Heading, Stack, Text } from '../../primitives';
import { fonts, GUTTER, translucent, vars } from '../../theme';
import { rich } from '../../theme/rich';

const lamp = (percent: number): string => translucent(vars.color.accent, percent);

const Root = styled('div')({
  display: 'grid',
  gridTemplateColumns: 'minmax(0, 1fr)',
  justifyItems: 'center',
  alignContent: 'start',
  gap: 16,
  padding: `0 ${GUTTER} 72px`,
  textAlign: 'center',
  '& > p': { maxWidth: 'min(100%, 480px)', overflowWrap: 'anywhere' },
});

/** One lamp on an empty stage. */
const Spot = styled('div')({
  position: 'relative',
  isolation: 'isolate',
  display: 'grid',
  placeItems: 'end center',
  width: 'min(100%, 420px)',
  height: 280,
  marginBottom: 40,
  color: vars.color.accent,
  font: `800 120px/1 ${fonts.display}`,
  letterSpacing: '-0.04em',
  '&::before, &::after': { content: '""', position: 'absolute', zIndex: -1 },
  '&::before': {
    inset: 0,
    background: `linear-gradient(${lamp(34)}, ${lamp(3)})`,
    clipPath: 'polygon(45% 0, 55% 0, 100% 100%, 0 100%)',
  },
  '&::after': {
    inset: 'auto 0 -28px',
    height: 56,
    borderRadius: '50%',
    background: `linear-gradient(${lamp(18)}, ${lamp(18)}) ${vars.color.background}`,
  },
});

export interface ErrorScreenProps {
  /** 404 is a page that does not exist, from which the app goes home; 500 is the maintenance screen. */
  status: 404 | 500;
  /** For a 404, the path that was asked for. */
  path?: string;
  /** For a 404, called by "Search the site". Without it there is no such button. */
  onSearch?: () => void;
  /** For a 404: the app has called off going home, so the page no longer promises it. */
  staying?: boolean;
  /** For a 500, called by "Try again". */
  onRetry?: () => void;
}

/** Use it when a whole page cannot be shown. For one part of a page, use FailedState. */
export function ErrorScreen({
  status,
  path,
  onSearch,
  staying = false,
  onRetry,
}: ErrorScreenProps): ReactNode {
  return (
    <Root>
      <Spot aria-hidden>{status}</Spot>
      {status === 404 ? (
        <>
          <Heading level={1}>{t('Page Not Found')}</Heading>
          <Text variant="lead" tone="muted">
            {staying
              ? t('The page you are looking for could not be found.')
              : t(
                  'The page you are looking for could not be found. You will be automatically redirected to Home page in 3 seconds.',
                )}
          </Text>
          {path && (
            <Text variant="small" tone="muted">
              {rich('Page Not Found: {path}', { path: <bdi dir="ltr">{path}</bdi> })}
            </Text>
          )}
          <Stack direction="row" justify="center" gap={3} wrap>
            <Button size="large" href="/" icon={<House />}>
              {t('Go to Home page')}
            </Button>
            {onSearch && (
              <Button size="large" variant="secondary" icon={<Search />} onClick={() => onSearch()}>
                {t('Search the site')}
              </Button>
            )}
          </Stack>
        </>
      ) : (
        <>
          <Heading level={1}>{t('A short interval')}</Heading>
          <Text variant="lead" tone="muted">
            {t(
              "We are currently undergoing maintenance. We'll be back soon. Thanks for your patience.",
            )}
          </Text>
          {onRetry && (
            <Button size="large" variant="secondary" icon={<RotateCw />} onClick={() => onRetry()}>
              {t('Try again')}
            </Button>
          )}
        </>
      )}
    </Root>
  );
}
