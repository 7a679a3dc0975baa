import { isBuyingAddress } from '@houselights/contracts/paths';
import { loadEmbed, useUnlock, type EmbedPage } from '@houselights/features/embeds';
import { UnlockScreen } from '@houselights/ui/embeds';
import { lazy, type ReactNode } from 'react';
import { useLoaderData, useSearchParams } from 'react-router-dom';
import { useCounter } from '../../shell/useCounter';

const CounterView = lazy(() => import('../../views/CounterView'));

export const load = loadEmbed;

export default function UnlockPage(): ReactNode {
  const { subject } = useLoaderData<EmbedPage>();
  const counter = useCounter();
  const wares = { kind: subject.kind, _id: subject._id, staysPut: true };
  return (
    <UnlockScreen
      {...useUnlock(subject, useSearchParams()[0].get('key'))}
      item={subject}
      counter={<CounterView counter={counter} wares={wares} item={subject} />}
      returning={isBuyingAddress(counter.address)}
    />
  );
}
