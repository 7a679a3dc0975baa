import type { Submission } from '@houselights/contracts/api';
import { useFormikContext } from 'formik';
import { useEffect, useRef } from 'react';

/** Tells whether the surrounding form differs from what it last saved. */
export function UnsavedWatch({
  submission: { status },
  onChange,
}: {
  submission: Submission;
  onChange: (unsaved: boolean) => void;
}): null {
  const typed = JSON.stringify(useFormikContext().values);
  const saved = useRef(typed);
  const sent = useRef<string | null>(null);
  useEffect(() => {
    if (status === 'busy') sent.current ??= typed;
    else {
      if (status === 'succeeded' && sent.current !== null) saved.current = sent.current;
      sent.current = null;
    }
    onChange(typed !== saved.current);
  }, [status, typed, onChange]);
  return null;
}
