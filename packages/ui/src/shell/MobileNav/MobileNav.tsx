import { styled } from '@mui/material/styles';
import { House } from 'lucide-react';
import type { ReactNode } from 'react';
import { Anchor, VisuallyHidden } from '../../primitives';
import { sizes, type, up, vars } from '../../theme';
import { currentIf, SECTIONS } from './sections';

const Root = styled('nav')({
  position: 'sticky',
  bottom: 0,
  zIndex: 1090,
  display: 'flex',
  paddingBottom: 'env(safe-area-inset-bottom)',
  borderTop: `1px solid ${vars.color.border}`,
  backgroundColor: vars.color.surface,
  [up.lg]: { display: 'none' },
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
    textDecoration: 'none',
    outlineOffset: -4,
    '&[aria-current]': { color: vars.color.accent, fontWeight: 650 },
    '&[data-on-air] svg': { color: vars.color.danger },
  },
});

export interface MobileNavProps {
  /** The current path, which marks its link. */
  path: string;
  /** Whether any show is on air, which lights the Live link. */
  liveActive?: boolean;
}

/** Use it as a layout's `mobileNav`. It stands at the bottom, below 1024 px, where the header has no links. */
export function MobileNav({ path, liveActive = false }: MobileNavProps): ReactNode {
  return (
    <Root aria-label="Sections">
      {[{ href: '/', label: 'Home', Icon: House }, ...SECTIONS].map(({ href, label, Icon }) => {
        const onAir = href === '/live' && liveActive;
        return (
          <Anchor
            key={href}
            href={href}
            aria-current={currentIf(path, href)}
            data-on-air={onAir || undefined}
          >
            <Icon size={22} />
            {label}
            {onAir && <VisuallyHidden>, on air now</VisuallyHidden>}
          </Anchor>
        );
      })}
    </Root>
  );
}
