import { t } from '@houselights/contracts/i18n';
import Alert from '@mui/material/Alert';
import { styled } from '@mui/material/styles';
import { useRef, type ReactNode } from 'react';
import { Link } from '../../primitives';
import { Footer, HeadsetBlock, ThemeSwitch } from '../../shell';
import { Bar } from '../../shell/Header/Bar';
import { LanguageSlotContext } from '../../shell/LanguagePicker/LanguageSlot';
import { useLater } from '../../shell/useLater';
import { GUTTER, sizes, type, up, vars } from '../../theme';

export type LayoutKind = 'default' | 'empty' | 'minimal' | 'scroller';
export type LayoutBlock = 'updates' | 'footer' | 'headset' | 'featured' | 'mobileNav';

const BLOCKS: Record<LayoutKind, LayoutBlock[]> = {
  default: ['featured', 'updates', 'headset', 'footer', 'mobileNav'],
  scroller: ['footer', 'mobileNav'],
  minimal: ['footer'],
  empty: [],
};

const loadProgress = () => import('./PageProgress');

const Root = styled('div')({
  display: 'flex',
  flexDirection: 'column',
  minHeight: '100dvh',
  '& > main': { flex: '1 0 auto', minWidth: 0 },
  // What follows starts below the fold, so that it does not jump when the page's content arrives.
  '&:is([data-layout="default"], [data-layout="scroller"]) > main': {
    minHeight: `calc(100dvh - ${sizes.header}px)`,
  },
});

const SkipLink = styled('a')({
  position: 'fixed',
  top: 8,
  left: 8,
  zIndex: 1600,
  padding: '12px 20px',
  borderRadius: vars.radius.medium,
  backgroundColor: vars.color.accent,
  color: vars.color.onAccent,
  fontWeight: 600,
  '&:not(:focus)': { translate: '0 -200%' },
});

const Offline = styled(Alert)({
  position: 'fixed',
  inset: `${sizes.header + 8}px 16px auto`,
  zIndex: 1500,
  width: 'fit-content',
  marginInline: 'auto',
  '&&': { padding: '8px 16px', backgroundColor: vars.color.text, color: vars.color.background },
  textAlign: 'center',
  pointerEvents: 'none',
});

const Featured = styled('div')({ paddingBottom: 40, '&:empty': { display: 'none' } });

const Promos = styled('div')({
  display: 'grid',
  gap: 20,
  padding: `0 ${GUTTER} 56px`,
  [up.lg]: { gridAutoFlow: 'column', gridAutoColumns: '1fr' },
  '&:empty': { display: 'none' },
});

const SmallPrint = styled('footer')({
  ...type.small,
  display: 'flex',
  flexWrap: 'wrap',
  justifyContent: 'center',
  alignItems: 'center',
  gap: 8,
  padding: 12,
  color: vars.color.textMuted,
  '& a': { padding: 12 },
});

export interface LayoutProps {
  /** `scroller` is for long lists, `minimal` for one task such as paying, `empty` for a screen that draws everything. */
  kind?: LayoutKind;
  /** Blocks that this page goes without. */
  hide?: readonly LayoutBlock[];
  /** The next page is loading. A thin bar shows it after a moment. */
  busy?: boolean;
  /** The site cannot be reached. A line over the page says so. */
  offline?: boolean;
  /** A Header, for `default` and `scroller`. `minimal` draws a quiet one of its own. */
  header?: ReactNode;
  /** A MobileNav, for `default` and `scroller`. */
  mobileNav?: ReactNode;
  /** A FeaturedBlock, for `default`. */
  featured?: ReactNode;
  /** An UpdatesBlock, for `default`. */
  updates?: ReactNode;
  /** A LanguagePicker. It goes in the footer or, for `empty`, where the screen has a place for it. */
  language?: ReactNode;
  /** The screen. It goes in the `main` landmark, whose id is `main`. */
  children: ReactNode;
}

/** Wrap every screen in it. All four kinds are one component, so moving between them remounts nothing that they share. */
export function Layout({
  kind = 'default',
  hide = [],
  busy = false,
  offline = false,
  header,
  mobileNav,
  featured,
  updates,
  language,
  children,
}: LayoutProps): ReactNode {
  const main = useRef<HTMLElement>(null);
  const later = useLater(loadProgress, busy);
  const shows = (block: LayoutBlock): boolean =>
    BLOCKS[kind].includes(block) && !hide.includes(block);
  const page = (
    <Root data-layout={kind}>
      {busy && later && <later.PageProgress />}
      {offline && (
        <Offline severity="info" icon={false}>
          {t('You’re offline, or the site is. This page will carry on.')}
        </Offline>
      )}
      {kind !== 'empty' && (
        <SkipLink
          href="#main"
          onClick={(event) => {
            // A change of fragment would count as a navigation.
            event.preventDefault();
            main.current?.focus();
          }}
        >
          {t('Skip to content')}
        </SkipLink>
      )}
      {kind === 'minimal' ? (
        <Bar>
          <ThemeSwitch />
        </Bar>
      ) : (
        kind !== 'empty' && header
      )}
      <main id="main" ref={main} tabIndex={-1}>
        {children}
      </main>
      <Featured>{shows('featured') && featured}</Featured>
      <Promos>
        {shows('updates') && updates}
        {shows('headset') && <HeadsetBlock />}
      </Promos>
      {shows('footer') &&
        (kind === 'minimal' ? (
          <SmallPrint>
            <Link tone="quiet" href="/terms">
              {t('Terms')}
            </Link>
            <Link tone="quiet" href="/privacy">
              {t('Privacy')}
            </Link>
            {language}
          </SmallPrint>
        ) : (
          <Footer />
        ))}
      {shows('mobileNav') && mobileNav}
    </Root>
  );
  return <LanguageSlotContext value={language}>{page}</LanguageSlotContext>;
}
