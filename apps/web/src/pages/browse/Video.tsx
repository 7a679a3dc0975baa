import { itemLoader } from '@houselights/features/catalogue';
import { useVideoToPlay } from '@houselights/features/playback';
import { resumePositionS } from '@houselights/ui/catalogue';
import { usePlayerCue } from '@houselights/ui/player';
import { useMemo, type ReactNode } from 'react';
import { useLoaderData } from 'react-router-dom';
import { DetailsView } from '../../views/DetailsView';

export const load = itemLoader('video');

export default function VideoPage(): ReactNode {
  const page = useLoaderData<typeof load>();
  const { cue, onPlayIntent } = useVideoToPlay(page);
  usePlayerCue(cue?.playback, resumePositionS(page.subject.durationS, cue?.positionS));
  // A cue changes nothing that is seen, and Play may be on its way down.
  return useMemo(() => <DetailsView onPlayIntent={onPlayIntent} />, [onPlayIntent]);
}
