import { useItemViewer, type ItemPage } from '@houselights/features/catalogue';
import { useChat } from '@houselights/features/chat';
import { useOpenModal } from '@houselights/features/modals';
import { useShow } from '@houselights/features/show';
import { WatchScreen } from '@houselights/ui/browse';
import { resumePositionS } from '@houselights/ui/catalogue';
import { Chat, ShowTools } from '@houselights/ui/live';
import { Player } from '@houselights/ui/player';
import type { ReactNode } from 'react';
import { ForGuests } from './ForGuests';
import { StageView } from './StageView';

function ChatView(): ReactNode {
  const chat = useChat();
  return chat && <Chat {...chat} />;
}

export function ShowView({ subject, related }: ItemPage<'program'>): ReactNode {
  const { program, stage, room, onStage, positionS, ...show } = useShow(subject);
  const openModal = useOpenModal();
  const poster = program.backdrop ?? program.artwork;
  const player = stage.status === 'ready' && (
    <Player
      // A rehearsal, the show and its replay are three streams at one address.
      key={`${program.state === 'upcoming'} ${show.live}`}
      {...show}
      playback={stage.playback}
      title={program.title}
      poster={poster}
      muted={onStage}
      startPositionS={resumePositionS(Infinity, positionS)}
    />
  );
  return (
    <WatchScreen
      {...useItemViewer(subject, related)}
      item={{ status: 'ready', data: program }}
      related={onStage ? [] : related}
      stage={onStage ? { status: 'ready' } : stage}
      player={
        onStage ? (
          <StageView
            id={program._id}
            backdrop={poster}
            mayEdit={show.mayEdit}
            viewers={room?.viewers ?? 0}
            player={player}
          />
        ) : (
          player
        )
      }
      hosting={onStage}
      side={show.chatting && <ChatView />}
      extra={room && !onStage && <ShowTools id={program._id} room={room} {...show} />}
      notice={<ForGuests />}
      onLogIn={() => openModal({ kind: 'needAuth' })}
      onRetry={show.onRenew}
    />
  );
}
