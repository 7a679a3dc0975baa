import type { Program, Video } from '@houselights/contracts/catalogue';
import { t } from '@houselights/contracts/i18n';
import { styled } from '@mui/material/styles';
import { ExternalLink, Play } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { whyUnavailable } from '../../catalogue/Marquee/MainAction';
import { Button, LocalTime, Picture, Stack, Text } from '../../primitives';
import { useSite, vars } from '../../theme';
import { BuyButton, Frame, Gone, Title, whyOff } from '../Frame';

const Stub = styled('div')({
  display: 'flex',
  containerType: 'inline-size',
  backgroundColor: vars.color.background,
  '& > :last-child': { flex: 1, minWidth: 0, margin: 'auto 0', padding: '8px 16px' },
});

const Art = styled(Picture)({
  flex: '0 0 120px',
  height: '100%',
  '@container (max-width: 400px)': { display: 'none' },
});

export interface EmbedTicketsProps {
  /** What it sells. Null when that was removed, or could not be read. */
  item: Video | Program | null;
  /** Open the item's own page in a window of the site's. */
  onOpen: () => void;
}

/** A ticket button for another website's frame, with the title, the time and the price. */
export function EmbedTickets({ item, onOpen }: EmbedTicketsProps): ReactNode {
  const { name } = useSite();
  // The frame never learns what was bought in the window, so from then on it offers only the way back.
  const [opened, setOpened] = useState(false);
  if (!item) return <Gone />;
  const closed = whyOff(item) ?? whyUnavailable(item);
  return (
    <Frame data-scheme="dark">
      <Stub>
        {item.artwork && <Art image={item.artwork} sizes="320px" priority />}
        <Stack gap={2} align="start">
          {item.kind === 'program' && (
            <Text variant="overline" tone="accent">
              <LocalTime
                instant={item.startsAt}
                format="showtimeZoned"
                fallbackZone={item.timezone}
              />
            </Text>
          )}
          <Title variant="subheading">{item.title}</Title>
          {closed ? (
            <Text tone="muted">{closed}</Text>
          ) : item.access === 'free' ? (
            <Button icon={<Play fill="currentColor" />} onClick={() => onOpen()}>
              {t('Watch for free')}
            </Button>
          ) : opened ? (
            <Button autoFocus icon={<ExternalLink />} onClick={() => onOpen()}>
              {t('Open on {name}', { name })}
            </Button>
          ) : (
            <BuyButton
              item={item}
              onClick={() => {
                onOpen();
                setOpened(true);
              }}
            />
          )}
        </Stack>
      </Stub>
    </Frame>
  );
}
