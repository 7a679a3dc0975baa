import { useFormikContext } from 'formik';
import { useEffect, useEffectEvent, useRef } from 'react';

/**
 * Use it inside a Form whose saved values can change while it is on show. A field that was not
 * edited takes the newer value, and one that was keeps what was typed.
 */
export function FollowSaved({ saved }: { saved: Record<string, unknown> }): null {
  const { values, resetForm, touched, submitCount } = useFormikContext<Record<string, unknown>>();
  const followed = useRef(saved);
  const follow = useEffectEvent(() => {
    const before = followed.current;
    if (JSON.stringify(before) === JSON.stringify(saved)) return;
    followed.current = saved;
    const untouched = Object.entries(saved).filter(([name]) => values[name] === before[name]);
    resetForm({ values: { ...values, ...Object.fromEntries(untouched) }, touched, submitCount });
  });
  useEffect(() => follow(), [saved]);
  return null;
}
