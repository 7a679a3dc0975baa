import { hasTokens } from '@houselights/contracts/currency';
import { t } from '@houselights/contracts/i18n';
import { styled } from '@mui/material/styles';
import {
  Coins,
  HandHeart,
  Headphones,
  LandPlot,
  MicVocal,
  Newspaper,
  RectangleGoggles,
  Smartphone,
  Store,
  TabletSmartphone,
  Theater,
} from 'lucide-react';
import type { ReactNode } from 'react';
import { Anchor, Stack, Text } from '../../primitives';
import { QuickBar, ThemeSwitch } from '../../shell';
import { transition, type, useSite, vars } from '../../theme';
import { PanelRow } from '../SidePanel/PanelRow';
import { SidePanel } from '../SidePanel/SidePanel';

const Tiles = styled('nav')({
  display: 'grid',
  gridTemplateColumns: 'repeat(auto-fill, minmax(min(100%, 5.5rem), 1fr))',
  gap: 8,
  '& a': {
    ...type.caption,
    display: 'grid',
    placeContent: 'center',
    justifyItems: 'center',
    gap: 10,
    minHeight: 100,
    padding: 4,
    // Drawn only in forced colours, which drop the fill.
    border: '1px solid transparent',
    borderRadius: vars.radius.medium,
    backgroundColor: vars.color.raised,
    color: vars.color.text,
    fontWeight: 600,
    textAlign: 'center',
    textDecoration: 'none',
    transition: transition('background-color'),
    '&:hover': { backgroundColor: vars.color.accentSoft },
  },
  '& svg': { width: 28, height: 28, strokeWidth: 1.5, color: vars.color.accent },
});

export interface SecondaryPanelProps {
  /** Whether it is shown. */
  open: boolean;
  /** The country picker, for a guest. */
  country?: ReactNode;
  /** Called by Escape, the backdrop, the close button and any link. */
  onClose: () => void;
}

/** What the header's dots icon opens: the rest of the site. A tile whose outside link is unset is left out. */
export function SecondaryPanel({ open, country, onClose }: SecondaryPanelProps): ReactNode {
  const { name, links } = useSite();
  const tiles = [
    [t('Land', { context: 'virtual plots' }), links.land, LandPlot],
    [t('Marketplace'), links.marketplace, Store],
    [t('Tokens'), hasTokens() ? '/buy-token' : undefined, Coins],
    [t('Creator'), '/join', MicVocal],
    [t('Blog'), '/blog', Newspaper],
    [t('Charities'), links.charities, HandHeart],
    [t('Venues'), '/venues', Theater],
    [t('VR headset'), links.headset, RectangleGoggles],
    [t('360 headphones'), links.headphones, Headphones],
  ] as const;
  return (
    <SidePanel title={t('More from {siteName}', { siteName: name })} open={open} onClose={onClose}>
      <Tiles aria-label={t('More')}>
        {tiles.map(
          ([label, href, Icon]) =>
            href && (
              <Anchor key={label} href={href}>
                <Icon />
                {label}
              </Anchor>
            ),
        )}
      </Tiles>
      <Stack gap={2}>
        <Text as="h3" variant="overline" tone="muted">
          {t('Get the app')}
        </Text>
        <div>
          {links.androidApp && (
            <PanelRow icon={<Smartphone />} label={t('Android')} href={links.androidApp} />
          )}
          {links.appleApp && (
            <PanelRow icon={<TabletSmartphone />} label={t('Apple')} href={links.appleApp} />
          )}
          <PanelRow icon={<RectangleGoggles />} label={t('Headsets and TVs')} href="/download" />
        </div>
      </Stack>
      {country}
      <Stack direction="row" justify="space-between" style={{ marginTop: 'auto' }}>
        <QuickBar />
        <ThemeSwitch />
      </Stack>
    </SidePanel>
  );
}
