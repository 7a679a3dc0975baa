import { t } from '@houselights/contracts/i18n';
import { headingNames, standardNavigation, wordLinks } from '@houselights/contracts/navigation';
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
  '& h2': { ...type.overline, marginBottom: 8, color: vars.color.text, overflowWrap: 'anywhere' },
  '& nav a': {
    display: 'block',
    paddingBlock: 6,
    overflowWrap: 'anywhere',
    '@media (pointer: coarse)': { paddingBlock: 12 },
  },
});

/** The foot of the default layout: the operator's columns of links, or the standard ones, and in the demo a word on what is invented. */
export function Footer(): ReactNode {
  const site = useSite();
  const { name, demo, pages } = site;
  const { footer, tagline } = site.navigation ?? standardNavigation(site);
  const placed = footer.flatMap(({ links }) => links.map(({ href }) => href));
  const unplaced = pages?.footer.filter(({ href }) => !placed.includes(href)) ?? [];
  const columns = footer.map(({ title, heading, links }, index) => ({
    title: title || (heading && headingNames()[heading]),
    links: wordLinks(site, index === footer.length - 1 ? [...links, ...unplaced] : links),
  }));
  return (
    <Root>
      <div>
        <Logo />
        <Text variant="small">
          {tagline ? (
            <bdi>{tagline}</bdi>
          ) : (
            t('{siteName} brings you live shows, and the artists behind them, wherever you sit.', {
              siteName: name,
            })
          )}
        </Text>
        {demo && (
          <Text variant="small">
            {t('This is a demo. Its artists, shows and money are invented.')}
          </Text>
        )}
        <LanguageSlot />
      </div>
      {columns.map(({ title, links }, column) => (
        <nav key={column} aria-label={title}>
          <h2>
            <bdi>{title}</bdi>
          </h2>
          {links.map((link, index) => (
            <Link key={index} tone="quiet" href={link.href}>
              <bdi>{link.title}</bdi>
            </Link>
          ))}
        </nav>
      ))}
    </Root>
  );
}
