import { playPath } from '@houselights/contracts/paths';
import { itemLoader } from '@houselights/features/catalogue';
import { useVideoToPlay } from '@houselights/features/playback';
import { Overture } from '@houselights/ui/browse';
import { resumePositionS } from '@houselights/ui/catalogue';
import { usePlayerCue } from '@houselights/ui/player';
import { startTransition, useMemo, type ReactNode } from 'react';
import { useLoaderData, useNavigate } from 'react-router-dom';
import { DetailsView } from '../../views/DetailsView';

export const load = itemLoader('video');

export default function VideoPage(): ReactNode {
  const page = useLoaderData<typeof load>();
  const navigate = useNavigate();
  const { cue, starting, onPlayIntent, onPlay, onStarted } = useVideoToPlay(page);
  const video = usePlayerCue(
    cue?.playback,
    resumePositionS(page.subject.durationS, cue?.positionS),
  );
  // A cue changes nothing that is seen, and Play may be on its way down.
  const details = useMemo(
    () => <DetailsView {...{ onPlayIntent, onPlay }} />,
    [onPlayIntent, onPlay],
  );
  async function goOn(): Promise<void> {
    await navigate(playPath(page.subject));
    startTransition(onStarted);
  }
  return (
    <>
      {details}
      {starting && <Overture video={video} onUnderWay={goOn} />}
    </>
  );
}
