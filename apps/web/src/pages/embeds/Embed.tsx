import {
  loadEmbed,
  useEmbedPlayer,
  useEmbedTickets,
  type EmbedPage,
} from '@houselights/features/embeds';
import { EmbedPlayer, EmbedTickets } from '@houselights/ui/embeds';
import { Player } from '@houselights/ui/player';
import { DisplayProvider } from '@houselights/ui/theme';
import type { ReactNode } from 'react';
import { useLoaderData } from 'react-router-dom';

export const load = loadEmbed;

function PlayerView({ subject }: EmbedPage): ReactNode {
  const { live, autoPlay, onWatched, ...frame } = useEmbedPlayer(subject);
  const player = frame.stage.status === 'ready' && (
    <Player
      // A show and its replay are two streams at one address.
      key={String(live)}
      {...{ live, autoPlay, onWatched }}
      playback={frame.stage.playback}
      title={subject.title}
      poster={subject.backdrop ?? subject.artwork}
      onRenew={frame.onPlay}
    />
  );
  return <EmbedPlayer {...frame} player={player} />;
}

const TicketsView = ({ subject }: EmbedPage): ReactNode => (
  <EmbedTickets {...useEmbedTickets(subject)} />
);

export const ErrorBoundary = (): ReactNode => <EmbedPlayer item={null} />;

export default function Embed(): ReactNode {
  const page = useLoaderData<EmbedPage>();
  return (
    <DisplayProvider>
      {page.look === 'tickets' ? <TicketsView {...page} /> : <PlayerView {...page} />}
    </DisplayProvider>
  );
}
