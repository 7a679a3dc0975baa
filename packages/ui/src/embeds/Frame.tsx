import type { Program, Video } from '@houselights/contracts/catalogue';
import { t } from '@houselights/contracts/i18n';
import { styled } from '@mui/material/styles';
import { Gem, ShoppingBag, Ticket } from 'lucide-react';
import type { ReactNode } from 'react';
import { ItemPrice } from '../catalogue/Tile/ItemPrice';
import { Button, Text } from '../primitives';
import { Curtain, Screen } from '../player/Player/Screen';
import { vars } from '../theme';

/** Fills the frame, whatever shape the other website gave it. It is dark in both schemes, as a player is. */
export const Frame = styled('main')({
  '--hl-screen-radius': '0',
  position: 'fixed',
  inset: 0,
  display: 'grid',
  gridTemplate: '100% / 100%',
  backgroundColor: 'black',
  color: vars.color.text,
  '& > div': { aspectRatio: 'auto', overflowY: 'auto' },
});

const TwoLines = styled('span')({
  display: '-webkit-box',
  WebkitBoxOrient: 'vertical',
  WebkitLineClamp: 2,
  overflow: 'hidden',
  overflowWrap: 'anywhere',
});

export function Title({
  variant,
  children,
}: {
  variant: 'heading' | 'subheading';
  children: string;
}): ReactNode {
  return (
    <Text as="h1" variant={variant} dir="auto">
      <TwoLines>{children}</TwoLines>
    </Text>
  );
}

/** For an item that was removed, or could not be read. */
export function Gone(): ReactNode {
  return (
    <Frame data-scheme="dark">
      <Screen>
        <Curtain image={null}>
          <Text as="h1" variant="subheading">
            {t('This is not available')}
          </Text>
        </Curtain>
      </Screen>
    </Frame>
  );
}

interface BuyButtonProps {
  item: Video | Program;
  onClick: () => void;
}

/** The way into an item that is not free. */
export function BuyButton({ item, onClick }: BuyButtonProps): ReactNode {
  const isShow = item.kind === 'program';
  if (!item.price)
    return (
      <Button icon={<Gem />} onClick={() => onClick()}>
        {t('Subscribe to watch')}
      </Button>
    );
  return (
    <Button icon={isShow ? <Ticket /> : <ShoppingBag />} onClick={() => onClick()}>
      <span>
        {isShow ? t('Get a ticket') : t('Buy')} ·{' '}
        <bdi>
          <ItemPrice price={item.price} offered={item.offered} />
        </bdi>
      </span>
    </Button>
  );
}

/** Why a show can be neither bought nor watched, if that is so. */
export function whyOff(item: Video | Program): string | null {
  if (item.kind !== 'program') return null;
  if (item.state === 'cancelled') return t('This show was cancelled');
  return item.state === 'ended' ? t('This show did not take place') : null;
}
