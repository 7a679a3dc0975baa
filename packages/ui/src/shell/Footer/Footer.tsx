import { hasTokens } from '@houselights/contracts/currency';
import { t } from '@houselights/contracts/i18n';
import { styled } from '@mui/material/styles';
import type { ReactNode } from 'react';
import { Link, Logo, Text } from '../../primitives';
import { GUTTER, type, up, useSite, vars } from '../../theme';
import { LanguageSlot } from '../LanguagePicker/LanguageSlot';

const Root = styled('footer')({
  ...type.small,
  display: 'grid',
  // Two columns, or one where the text is enlarged.
  gridTemplateColumns: 'repeat(auto-fit, minmax(max(7rem, 40%), 1fr))',
  gap: '32px 24px',
  padding: `40px ${GUTTER} 48px`,
  borderTop: `1px solid ${vars.color.border}`,
  color: vars.color.textMuted,
  [up.md]: { gridTemplateColumns: '2fr repeat(4, 1fr)', paddingBlock: 56 },
  '& > div': {
    display: 'grid',
    gap: 8,
    alignContent: 'start',
    gridColumn: '1 / -1',
    maxWidth: 320,
    [up.md]: { gridColumn: 'auto', marginTop: -14 },
  },
  '& h2': { ...type.overline, marginBottom: 8, color: vars.color.text },
  '& nav a': {
    display: 'block',
    paddingBlock: 6,
    overflowWrap: 'anywhere',
    '@media (pointer: coarse)': { paddingBlock: 12 },
  },
});

/** The foot of the default layout: every section, the legal pages and, in the demo, a word on what is invented. */
export function Footer(): ReactNode {
  const { name, tokenSymbol, demo, pages } = useSite();
  const columns: [title: string, links: Record<string, string>][] = [
    [
      t('Watch', { context: 'footer heading' }),
      {
        '/discover': t('Explore'),
        '/live': t('Live', { context: 'section' }),
        '/channel': t('Channels'),
        '/stars': t('Stars'),
      },
    ],
    [
      t('Visit', { context: 'footer heading' }),
      {
        '/venues': t('Venues'),
        '/clothes': t('Clothes'),
        '/blog': t('Blog'),
        '/ExploreMetaverse': t('Metaverse'),
      },
    ],
    [
      t('Join', { context: 'footer heading' }),
      {
        '/upgrade': t('Plans'),
        ...(hasTokens() && { '/buy-token': t('Buy {tokenSymbol}', { tokenSymbol }) }),
        '/donation': t('Donate'),
        '/joinceekstars': t('For artists'),
      },
    ],
    [
      t('About', { context: 'footer heading' }),
      {
        '/download': t('Apps'),
        '/terms': t('Terms'),
        '/privacy': t('Privacy'),
        '/personaldata': t('Personal data'),
        ...Object.fromEntries(pages?.footer.map(({ href, title }) => [href, title]) ?? []),
      },
    ],
  ];
  return (
    <Root>
      <div>
        <Logo />
        <Text variant="small">
          {t('{siteName} brings you live shows, and the artists behind them, wherever you sit.', {
            siteName: name,
          })}
        </Text>
        {demo && (
          <Text variant="small">
            {t('This is a demo. Its artists, shows and money are invented.')}
          </Text>
        )}
        <LanguageSlot />
      </div>
      {columns.map(([title, links]) => (
        <nav key={title} aria-label={title}>
          <h2>{title}</h2>
          {Object.entries(links).map(([href, label]) => (
            <Link key={href} tone="quiet" href={href}>
              {label}
            </Link>
          ))}
        </nav>
      ))}
    </Root>
  );
}
