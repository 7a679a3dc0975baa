import type { Program, Video } from '@houselights/contracts/catalogue';
import { t } from '@houselights/contracts/i18n';
import { ExternalLink, Play } from 'lucide-react';
import type { ReactNode } from 'react';
import { Interval } from '../../browse/WatchScreen/Interval';
import { Eyebrow } from '../../catalogue/Marquee/Eyebrow';
import { whyUnavailable } from '../../catalogue/Marquee/MainAction';
import { Curtain, Screen } from '../../player/Player/Screen';
import { Button, Stack, Text } from '../../primitives';
import { useSite } from '../../theme';
import { BuyButton, Frame, Gone, Title, whyOff } from '../Frame';

export interface EmbedPlayerProps {
  /** What it plays. Null when that was removed, or could not be read. */
  item: Video | Program | null;
  /** `open` waits for Play, `locked` needs a purchase or a login, and `unlocking` has opened our window for that. */
  stage?:
    | { status: 'open' | 'locked' | 'unlocking' | 'loading' | 'waiting' | 'full' | 'ready' }
    | { status: 'failed'; message: string };
  /** A Player, shown once the stage is `ready`. */
  player?: ReactNode;
  /** Called by Play, by "Try again", and when the countdown ends. */
  onPlay?: () => void;
  /** Open the site's own window in it, to pay or to log in. */
  onUnlock?: () => void;
}

type PosterProps = Pick<EmbedPlayerProps, 'stage' | 'onPlay' | 'onUnlock'> & {
  item: Video | Program;
};

function Way({ item, stage, onPlay, onUnlock }: PosterProps): ReactNode {
  const { name } = useSite();
  const off = whyOff(item);
  if (off) return <Text>{off}</Text>;
  if (stage?.status === 'open') {
    const state = item.kind === 'program' && item.state;
    return (
      <Button size="large" icon={<Play fill="currentColor" />} onClick={() => onPlay?.()}>
        {state === 'upcoming'
          ? t('Take your seat')
          : state === 'live'
            ? t('Watch live')
            : t('Play')}
      </Button>
    );
  }
  if (stage?.status === 'unlocking')
    return (
      <>
        <Text role="status">
          {t('Finish in the {name} window, and it will play here.', { name })}
        </Text>
        <Button variant="secondary" icon={<ExternalLink />} onClick={() => onUnlock?.()}>
          {t('Open the window again')}
        </Button>
      </>
    );
  const unavailable = whyUnavailable(item);
  return (
    <Stack direction="row" gap={3} justify="center" wrap>
      {unavailable ? (
        <Text>{unavailable}</Text>
      ) : (
        item.access !== 'free' && <BuyButton item={item} onClick={() => onUnlock?.()} />
      )}
      <Button variant="secondary" onClick={() => onUnlock?.()}>
        {t('I have it already')}
      </Button>
    </Stack>
  );
}

function Poster(props: PosterProps): ReactNode {
  const { item } = props;
  return (
    <Screen>
      <Curtain image={item.backdrop ?? item.artwork}>
        {item.kind === 'program' && !whyOff(item) && <Eyebrow item={{ ...item, category: null }} />}
        <Title variant="heading">{item.title}</Title>
        <Way {...props} />
      </Curtain>
    </Screen>
  );
}

/** The whole page inside another website's frame. It has no link, so that the frame can show no other page. */
export function EmbedPlayer({
  item,
  stage = { status: 'open' },
  player,
  onPlay,
  onUnlock,
}: EmbedPlayerProps): ReactNode {
  if (!item) return <Gone />;
  const { status } = stage;
  return (
    <Frame data-scheme="dark">
      {status === 'ready' ? (
        player
      ) : status === 'open' || status === 'locked' || status === 'unlocking' ? (
        <Poster {...{ item, stage, onPlay, onUnlock }} />
      ) : (
        <Interval
          item={item}
          stage={
            stage.status === 'failed'
              ? stage
              : { status: status === 'waiting' || status === 'full' ? status : 'loading' }
          }
          onRetry={onPlay}
        />
      )}
    </Frame>
  );
}
