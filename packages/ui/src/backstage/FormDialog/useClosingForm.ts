import { useEffect, useState } from 'react';
import type { Edits } from '../EditForm/EditForm';

/** For a form that comes and goes: it ignores how its last showing ended, and closes on success. */
export function useClosingForm<T>(
  { submission, onSubmit, onEdit }: Edits<T>,
  onClose: () => void,
): Edits<T> {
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
    onEdit:
      onEdit &&
      ((values, startedFrom) => {
        onEdit(values, startedFrom);
        setSent(true);
      }),
  };
}
