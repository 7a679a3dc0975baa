import type { ModalOutcome, ModalRequest } from '@houselights/contracts/modals';
import { useCallback } from 'react';
import { useFeature, useSend } from '../store';
import { modalsFeature } from './sagas';
import { modalEnded, modalRequested, type QueuedModal } from './slice';

export interface ShownModal {
  /** The first of the queue. */
  modal: QueuedModal | undefined;
  end(outcome: ModalOutcome): void;
}

export function useShownModal(): ShownModal {
  const [{ queue }, send] = useFeature(modalsFeature);
  const [modal] = queue;
  return { modal, end: (outcome) => modal && send(modalEnded({ id: modal.id, outcome })) };
}

/** For a modal whose outcome nothing waits for. */
export function useOpenModal(): (request: ModalRequest) => void {
  const send = useSend(modalsFeature);
  return useCallback((request) => send(modalRequested(request)), [send]);
}
