import { t } from '@houselights/contracts/i18n';
import { styled } from '@mui/material/styles';
import {
  Bookmark,
  Compass,
  House,
  Radio,
  Star,
  TvMinimalPlay,
  type LucideIcon,
} from 'lucide-react';
import type { ReactNode } from 'react';
import { Anchor } from '../../primitives';
import { sizes, type, up, vars } from '../../theme';
import { selectedInForcedColors } from '../../theme/components/floating';
import { crampedAt } from '../Header/room';
import { currentIf, onAirLabel, useSections } from './sections';

const ICONS: Record<string, LucideIcon> = {
  '/': House,
  '/discover': Compass,
  '/channel': TvMinimalPlay,
  '/stars': Star,
  '/live': Radio,
};

const Dock = styled('div')({
  position: 'sticky',
  bottom: 0,
  zIndex: 1090,
  containerType: 'inline-size',
});

const Root = styled('nav')({
  display: 'flex',
  paddingBottom: 'env(safe-area-inset-bottom)',
  borderTop: `1px solid ${vars.color.border}`,
  backgroundColor: vars.color.surface,
  [up.lg]: { display: 'none' },
  [crampedAt('lg')]: { display: 'flex' },
  '&[data-crowded] a': {
    gridTemplateColumns: 'minmax(0, 1fr)',
    minWidth: 0,
    paddingInline: 2,
    '& .word': {
      maxWidth: '100%',
      overflowX: 'clip',
      textOverflow: 'ellipsis',
      whiteSpace: 'nowrap',
    },
  },
  '& a': {
    ...type.caption,
    position: 'relative',
    display: 'grid',
    flex: 1,
    placeContent: 'center',
    justifyItems: 'center',
    gap: 3,
    height: sizes.mobileNav,
    color: vars.color.textMuted,
    textAlign: 'center',
    textDecoration: 'none',
    outlineOffset: -4,
    '&[aria-current]': { color: vars.color.accent, fontWeight: 650, ...selectedInForcedColors },
    '&[data-on-air] svg': { color: vars.color.danger },
    // Five enlarged words do not fit a phone, so only the current section spells itself out.
    '@container (max-width: 19rem)': {
      '&[aria-current]': { flex: '1 0 auto' },
      '&:not([aria-current]) .word': {
        position: 'absolute',
        width: 1,
        overflow: 'clip',
        opacity: 0,
      },
    },
  },
});

export interface MobileNavProps {
  /** The current path, which marks its link. */
  path: string;
  /** Whether any show is on air, which lights the Live link. */
  liveActive?: boolean;
}

/** Use it as a layout's `mobileNav`. It stands at the bottom wherever the header has no room for links: below 1024 px, or with enlarged text. */
export function MobileNav({ path, liveActive = false }: MobileNavProps): ReactNode {
  const { sections, crowded } = useSections();
  const home = sections.some(({ href }) => href === '/') ? [] : [{ href: '/', title: t('Home') }];
  return (
    <Dock>
      <Root aria-label={t('Sections')} data-crowded={crowded || undefined}>
        {[...home, ...sections].map(({ href, title }, index) => {
          const Icon = ICONS[href] ?? Bookmark;
          const onAir = href === '/live' && liveActive;
          return (
            <Anchor
              key={index}
              href={href}
              aria-current={currentIf(path, href)}
              aria-label={onAir ? onAirLabel(title) : undefined}
              data-on-air={onAir || undefined}
            >
              <Icon size={22} />
              <span className="word" dir="auto">
                {title}
              </span>
            </Anchor>
          );
        })}
      </Root>
    </Dock>
  );
}
