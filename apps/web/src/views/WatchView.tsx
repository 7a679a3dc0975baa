import { useItemViewer, type ItemPage } from '@houselights/features/catalogue';
import { useOpenModal } from '@houselights/features/modals';
import { usePlayback } from '@houselights/features/playback';
import { WatchScreen } from '@houselights/ui/browse';
import { resumePositionS } from '@houselights/ui/catalogue';
import { Player } from '@houselights/ui/player';
import { startTransition, useEffect, useState, type ReactNode } from 'react';
import { useLoaderData } from 'react-router-dom';
import { ForGuests } from './ForGuests';
import { VideoComments } from './VideoComments';

/** For so long the player has the page to itself: drawing the rest would hold up its first frames. */
const HEAD_START_MS = 400;

export function WatchView({ preview }: { preview?: boolean }): ReactNode {
  const { subject: item, related } = useLoaderData<ItemPage<'video' | 'program'>>();
  const { stage, positionS, ...controls } = usePlayback(item, preview);
  // A preview arrives rendered, with its shelf.
  const [restDue, setRestDue] = useState(Boolean(preview));
  useEffect(() => {
    const timer = setTimeout(() => startTransition(() => setRestDue(true)), HEAD_START_MS);
    return () => clearTimeout(timer);
  }, []);
  const openModal = useOpenModal();
  const startS = resumePositionS(item.kind === 'video' ? item.durationS : Infinity, positionS);
  return (
    <WatchScreen
      {...useItemViewer(item, related)}
      {...{ stage, preview }}
      related={restDue ? related : []}
      item={{ status: 'ready', data: item }}
      player={
        stage.status === 'ready' && (
          <Player
            key={item._id}
            {...controls}
            playback={stage.playback}
            title={item.title}
            poster={item.backdrop ?? item.artwork}
            startPositionS={startS}
            autoPlay
          />
        )
      }
      comments={restDue && item.kind === 'video' && !preview && <VideoComments video={item} />}
      notice={<ForGuests />}
      onLogIn={() => openModal({ kind: 'needAuth' })}
      onRetry={controls.onRenew}
    />
  );
}

export const PreviewView = (): ReactNode => <WatchView preview />;
