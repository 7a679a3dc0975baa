import { useCallback, useEffect } from 'react';
import { useSelector, useStore } from 'react-redux';
import type { Action } from 'redux';
import type { AppStore } from './createAppStore';
import type { AnyFeature, Feature } from './feature';

export type Send = (action: Action) => void;

/** Installs the feature, and gives a stable function that dispatches to it. */
export function useSend(feature: AnyFeature): Send {
  const store = useStore() as AppStore;
  useEffect(() => store.install(feature), [store, feature]);
  return useCallback(
    (action) => {
      store.install(feature);
      store.dispatch(action);
    },
    [store, feature],
  );
}

export function useFeature<State>(feature: Feature<State>): [State, Send] {
  return [useSelector(feature.select), useSend(feature)];
}
