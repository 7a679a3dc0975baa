import type { Submission } from '@houselights/contracts/api';
import type { ReactNode } from 'react';
import { Notice } from '../../primitives';

/** The message of an action that has no form of its own. */
export function Outcome({ of, success }: { of?: Submission; success?: string }): ReactNode {
  if (of?.status === 'failed') return <Notice tone="error">{of.message}</Notice>;
  const message = of?.status === 'succeeded' && (of.message ?? success);
  return message ? <Notice tone="success">{message}</Notice> : null;
}
