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
      title: 'Android',
      text: 'Shows and tickets on your phone or tablet.',
      label: 'Get the Android app',
      href: links.androidApp,
    },
    {
      Icon: TabletSmartphone,
      title: 'Apple',
      text: 'Shows and tickets on iPhone and iPad.',
      label: 'Get the Apple app',
      href: links.appleApp,
    },
    {
      Icon: RectangleGoggles,
      title: 'VR headset',
      text: '360° shows and venues, all around you.',
      label: 'Get the headset app',
      href: links.headsetApp,
    },
    {
      Icon: Tv,
      title: 'TV',
      text: 'Sign a TV or a headset in from your phone, with the short code that it shows.',
      label: 'Enter a code',
      href: '/check-qr',
    },
    {
      Icon: AppWindow,
      title: 'This browser',
      text: 'Nothing to install. To keep it at hand, choose “Add to Home Screen” in the browser’s menu.',
      label: 'Start watching',
      href: '/discover',
    },
  ];
  return (
    <Page
      title="Take your seat anywhere"
      lead={`One ${name} account, on every screen that you own.`}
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
