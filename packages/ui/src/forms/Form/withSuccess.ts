import type { Submission } from '@houselights/contracts/api';

/** Gives a success that came with no message this one. */
export function withSuccess(submission: Submission, message: string): Submission {
  return submission.status === 'succeeded'
    ? { ...submission, message: submission.message ?? message }
    : submission;
}
