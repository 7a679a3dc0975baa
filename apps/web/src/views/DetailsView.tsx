import { isBuyingAddress, type PurchasableKind } from '@houselights/contracts/paths';
import {
  useContents,
  useItemViewer,
  useOwnHolds,
  type ItemPage,
} from '@houselights/features/catalogue';
import { useToggleReminder } from '@houselights/features/viewer';
import { DetailsScreen, type DetailsScreenProps } from '@houselights/ui/browse';
import { COUNTER_ID } from '@houselights/ui/catalogue';
import { firstInterest } from '@houselights/ui/theme';
import { lazy, useState, type ReactNode } from 'react';
import { useLoaderData, useLocation, useRevalidator } from 'react-router-dom';
import { useCounter } from '../shell/useCounter';
import { useReadyToPlay } from '../shell/useReadyToPlay';
import { VideoComments } from './VideoComments';

const CounterView = lazy(() => firstInterest(COUNTER_ID).then(() => import('./CounterView')));

export function DetailsView(play: Pick<DetailsScreenProps, 'onPlayIntent' | 'onPlay'>): ReactNode {
  const { subject, related, contents } = useLoaderData<ItemPage<PurchasableKind>>();
  const toggleReminder = useToggleReminder();
  const viewing = useItemViewer(subject, related);
  const { item, tiles } = useContents(subject, contents, viewing.viewer?.owned);
  const counter = useCounter();
  const [typedPresale, onPresale] = useState(false);
  const { hash } = useLocation();
  useReadyToPlay(subject, viewing.viewer);
  return (
    <DetailsScreen
      key={subject._id}
      {...viewing}
      item={{ status: 'ready', data: useOwnHolds(item) }}
      related={related}
      counter={
        <CounterView counter={counter} wares={subject} item={subject} onPresale={onPresale} />
      }
      comments={subject.kind === 'video' && <VideoComments video={subject} />}
      presale={typedPresale || /[?&]presale=[^&]/.test(counter.address)}
      buying={isBuyingAddress(counter.address + hash)}
      contents={contents ? tiles : undefined}
      onToggleReminder={() => toggleReminder(subject)}
      {...play}
      onCountdownDone={useRevalidator().revalidate}
    />
  );
}
