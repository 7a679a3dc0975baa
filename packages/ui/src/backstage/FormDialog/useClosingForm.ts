import { useEffect, useState } from 'react';
import type { Submits } from '../../forms/Form/Form';

/** For a form that comes and goes: it ignores how its last showing ended, and closes on success. */
export function useClosingForm<T>(
  { submission, onSubmit }: Submits<T>,
  onClose: () => void,
): Submits<T> {
  const [sent, setSent] = useState(false);
  const succeeded = sent && submission.status === 'succeeded';
  useEffect(() => {
    if (succeeded) onClose();
  }, [succeeded, onClose]);
  return {
    submission: sent ? submission : { status: 'idle' },
    onSubmit(values) {
      onSubmit(values);
      setSent(true);
    },
  };
}
