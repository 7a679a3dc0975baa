import { t } from '@houselights/contracts/i18n';
import { styled } from '@mui/material/styles';
import { AppWindow, RectangleGoggles, Smartphone, TabletSmartphone, Tv } from 'lucide-react';
import type { ReactNode } from 'react';
import { Button, Heading, Page, Text } from '../../primitives';
import { Promo } from '../../shell/UpdatesBlock/Promo';
import { useSite } from '../../theme';

const Devices = styled('div')({
  display: 'grid',
  gridTemplateColumns: 'repeat(auto-fit, minmax(min(100%, 300px), 1fr))',
  gap: 20,
  '& > section': { gridTemplateRows: 'auto auto 1fr auto', justifyItems: 'start' },
});

/** The ways to watch, at `/download`. An app whose link the operator has not set is left out. */
export function DownloadScreen(): ReactNode {
  const { name, links } = useSite();
  const ways = [
    {
      Icon: Smartphone,
      title: t('Android'),
      text: t('Shows and tickets on your phone or tablet.'),
      label: t('Get the Android app'),
      href: links.androidApp,
    },
    {
      Icon: TabletSmartphone,
      title: t('Apple'),
      text: t('Shows and tickets on iPhone and iPad.'),
      label: t('Get the Apple app'),
      href: links.appleApp,
    },
    {
      Icon: RectangleGoggles,
      title: t('VR headset'),
      text: t('360° shows and venues, all around you.'),
      label: t('Get the headset app'),
      href: links.headsetApp,
    },
    {
      Icon: Tv,
      title: t('TV'),
      text: t('Sign a TV or a headset in from your phone, with the short code that it shows.'),
      label: t('Enter a code'),
      href: '/check-qr',
    },
    {
      Icon: AppWindow,
      title: t('This browser'),
      text: t(
        'Nothing to install. To keep it at hand, choose “Add to Home Screen” in the browser’s menu.',
      ),
      label: t('Start watching'),
      href: '/discover',
    },
  ];
  return (
    <Page
      title={t('Take your seat anywhere')}
      lead={t('One {name} account, on every screen that you own.', { name })}
    >
      <Devices>
        {ways.map(
          ({ Icon, title, text, label, href }) =>
            href && (
              <Promo key={title}>
                <Icon />
                <Heading level={2}>{title}</Heading>
                <Text tone="muted">{text}</Text>
                <Button variant="secondary" href={href}>
                  {label}
                </Button>
              </Promo>
            ),
        )}
      </Devices>
    </Page>
  );
}
