import { useEffect, useLayoutEffect } from 'react';
import { useSelector } from 'react-redux';
import { navigated, pageLeft } from '../../runtime/navigation';
import { useSend, type RootState } from '../../runtime/store';
import { guardsFeature, selectVerdict, verdictReached } from './sagas';
import type { RouteMeta } from './verdict';

/** Runs a route's guards on every navigation, and gives whether its page may be shown. */
export function useGuards(meta: RouteMeta, path: string, address: string): boolean {
  const send = useSend(guardsFeature);
  const verdict = useSelector((state: RootState) => selectVerdict(state, meta));
  const remembered = !meta.transient;
  // A layout effect, so that it comes before the effects of the page that follows.
  useLayoutEffect(() => () => send(pageLeft()), [send, path]);
  useEffect(() => send(navigated({ address, remembered })), [send, address, remembered]);
  useEffect(() => send(verdictReached({ verdict, address })), [send, verdict, address]);
  return verdict !== 'wait' && verdict !== 'login';
}
