import type { KeptDraft } from '@houselights/contracts/api';
import type { FormikProps } from 'formik';
import { useEffect, useEffectEvent, useRef } from 'react';

/** Puts a kept draft back into a form that nobody has typed in yet, and reports each change after that. */
export function useKeptDraft<T extends object>(
  {
    values,
    initialValues,
    setValues,
  }: Pick<FormikProps<T>, 'values' | 'initialValues' | 'setValues'>,
  draft: KeptDraft | undefined,
): void {
  const first = initialValues as Record<string, unknown>;
  const changed = JSON.stringify(
    Object.fromEntries(Object.entries(values).filter(([name, value]) => value !== first[name])),
  );
  const reported = useRef('{}');
  const restored = useRef(false);

  const restore = useEffectEvent((kept: Record<string, unknown>) => {
    // It may have been written by an older form, with other fields.
    const fitting = Object.entries(kept).filter(
      ([name, value]) => typeof value === typeof first[name],
    );
    void setValues((now) => ({ ...now, ...Object.fromEntries(fitting) }));
  });
  const report = useEffectEvent((text: string) =>
    draft?.onChange(text === '{}' ? null : (JSON.parse(text) as Record<string, unknown>)),
  );

  const kept = draft?.values;
  useEffect(() => {
    // What this form has just reported comes back as the draft.
    if (!kept || restored.current) return;
    restored.current = true;
    if (JSON.stringify(kept) !== reported.current) restore(kept);
  }, [kept]);

  useEffect(() => {
    if (changed === reported.current) return;
    reported.current = changed;
    report(changed);
  }, [changed]);
}
