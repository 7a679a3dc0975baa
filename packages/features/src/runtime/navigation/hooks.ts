import { useEffect } from 'react';
import { useSend } from '../store';
import { navigationFeature } from './sagas';
import { chunkFailed, notFoundLeft, notFoundShown, pageAsked } from './slice';

/** Goes home after three seconds, unless the visitor leaves first. */
export function useNotFoundRedirect(): void {
  const send = useSend(navigationFeature);
  useEffect(() => {
    send(notFoundShown());
    return () => send(notFoundLeft());
  }, [send]);
}

/** `key` names the page that is loading, while one is. */
export function usePageAsked(key: string | undefined): void {
  const send = useSend(navigationFeature);
  useEffect(() => void (key && send(pageAsked())), [send, key]);
}

const CHUNK_FAILURE = /dynamically imported module|importing a module script|unable to preload/i;

/** Reloads the page, once, if the error is that of a script that would not load. */
export function useStaleChunkReload(error: unknown): void {
  const send = useSend(navigationFeature);
  useEffect(() => {
    if (error instanceof Error && CHUNK_FAILURE.test(error.message)) send(chunkFailed());
  }, [send, error]);
}
