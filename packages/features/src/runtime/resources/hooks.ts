import type { Loadable } from '@houselights/contracts/api';
import { useCallback, useEffect } from 'react';
import { useSelector } from 'react-redux';
import { useSend, type RootState } from '../store';
import {
  LOADING,
  pagesAsked,
  pagesOf,
  resourceAsked,
  resourceHidden,
  resourcesFeature,
  resourceShown,
} from './resources';

export interface Resource<Body> {
  loadable: Loadable<Body>;
  /** Keeps showing what it has while it reads again. */
  reload(): void;
}

/** The answer of a GET call that is the user's own. With a null address it stays loading. */
export function useResource<Body>(address: string | null): Resource<Body> {
  const send = useSend(resourcesFeature);
  const loadable = useSelector(
    (state: RootState) => resourcesFeature.select(state)[address ?? '']?.loadable ?? LOADING,
  );
  useEffect(() => {
    if (address === null) return undefined;
    send(resourceShown(address));
    return () => send(resourceHidden(address));
  }, [send, address]);
  const reload = useCallback(
    () => address !== null && send(resourceAsked(address)),
    [send, address],
  );
  return { loadable: loadable as Loadable<Body>, reload };
}

export interface Data<T> {
  value: Loadable<T>;
  onRetry(): void;
}

/** The `data` of a call's answer. */
export function useData<T>(address: string | null): Data<T> {
  const { loadable, reload } = useResource<{ data: T }>(address);
  return {
    value: loadable.status === 'ready' ? { status: 'ready', data: loadable.data.data } : loadable,
    onRetry: reload,
  };
}

export interface Pages<P> {
  /** By number. */
  held: Record<number, P> | undefined;
  /** Undefined until one is asked for. */
  status: Loadable<P>['status'] | undefined;
  /** Adds this page. With none, reads again those that it has, or the first. */
  read(page?: number): void;
}

/** The pages of a list that have been read so far. They outlast the screen that shows them. */
export function usePages<P>(list: string): Pages<P> {
  const address = `${list}${list.includes('?') ? '&' : '?'}page=`;
  const send = useSend(resourcesFeature);
  const entry = useSelector((state: RootState) => resourcesFeature.select(state)[address]);
  const read = useCallback((page?: number) => send(pagesAsked({ address, page })), [send, address]);
  return { held: pagesOf(entry) as Pages<P>['held'], status: entry?.reading, read };
}
