import { usePass, type PassPage } from '@houselights/features/checkout';
import { PassScreen } from '@houselights/ui/checkout';
import type { ReactNode } from 'react';
import { useLoaderData } from 'react-router-dom';
import { useCounter } from '../../shell/useCounter';
import CounterView from '../../views/CounterView';

export { loadPass as load } from '@houselights/features/checkout';

export default function Pass(): ReactNode {
  const page = useLoaderData<PassPage>();
  const counter = useCounter();
  const { pass, onRetry } = usePass(counter, page);
  const first = pass.status === 'ready' && pass.data.items[0];
  return (
    <PassScreen
      pass={pass}
      onRetry={onRetry}
      counter={
        first && (
          <CounterView key={page.id} counter={counter} wares={{ ...first, passId: page.id }} />
        )
      }
    />
  );
}
