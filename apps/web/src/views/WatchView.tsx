import { useItemViewer, type ItemPage } from '@houselights/features/catalogue';
import { useOpenModal } from '@houselights/features/modals';
import { usePlayback } from '@houselights/features/playback';
import { WatchScreen } from '@houselights/ui/browse';
import { resumePositionS } from '@houselights/ui/catalogue';
import { Player } from '@houselights/ui/player';
import { useDeferredValue, type ReactNode } from 'react';
import { useLoaderData } from 'react-router-dom';
import { ForGuests } from './ForGuests';
import { VideoComments } from './VideoComments';

export function WatchView({ preview }: { preview?: boolean }): ReactNode {
  const { subject: item, related } = useLoaderData<ItemPage<'video' | 'program'>>();
  const { stage, positionS, ...controls } = usePlayback(item, preview);
  // The player comes first. A preview arrives rendered, with its shelf.
  const shelved = useDeferredValue(related, preview ? related : []);
  const openModal = useOpenModal();
  const startS = resumePositionS(item.kind === 'video' ? item.durationS : Infinity, positionS);
  return (
    <WatchScreen
      {...useItemViewer(item, related)}
      {...{ stage, preview }}
      related={shelved}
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
      comments={item.kind === 'video' && !preview && <VideoComments video={item} />}
      notice={<ForGuests />}
      onLogIn={() => openModal({ kind: 'needAuth' })}
      onRetry={controls.onRenew}
    />
  );
}

export const PreviewView = (): ReactNode => <WatchView preview />;
