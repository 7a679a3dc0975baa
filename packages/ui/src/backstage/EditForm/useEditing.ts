import type { KeptDraft, Submission } from '@houselights/contracts/api';
import { useFormikContext } from 'formik';
import { useEffect, useEffectEvent, useMemo, useRef, type RefObject } from 'react';
import { useKeptDraft } from '../../forms/Form/useKeptDraft';

export type Values = Record<string, unknown>;

export interface Editing {
  /** What is stored, as last read. */
  saved: Values;
  /** For each field, the stored value that its typing began from. */
  base: Values;
  setBase: (change: (base: Values) => Values) => void;
  /** The cleaned values of the save that is under way. */
  sentRef: RefObject<Values | null>;
  submission: Submission;
  draft: KeptDraft | undefined;
}

const same = (one: unknown, other: unknown): boolean =>
  JSON.stringify(one) === JSON.stringify(other);

const only = (values: Values, wanted: (name: string) => boolean): Values =>
  Object.fromEntries(Object.entries(values).filter(([name]) => wanted(name)));

/** A draft carries what it began from, or a week-old one would overwrite a week's changes unasked. */
function useDraftWithBase({ saved, base, setBase, draft }: Editing): void {
  const { values, setValues } = useFormikContext<Values>();
  const kept = draft?.values ?? null;
  const typed = useMemo(() => kept && only(kept, (name) => name !== 'startedFrom'), [kept]);
  useKeptDraft(
    { values, setValues, initialValues: base },
    draft && {
      values: typed,
      onChange: (changed) =>
        draft.onChange(
          changed && { ...changed, startedFrom: only(base, (name) => name in changed) },
        ),
    },
  );

  const restored = useRef(false);
  const restore = useEffectEvent(({ startedFrom, ...fields }: Values) => {
    const unsaved = (name: string): boolean => name in saved && !same(fields[name], saved[name]);
    setBase((now) => ({ ...now, ...only({ ...(startedFrom as Values) }, unsaved) }));
  });
  useEffect(() => {
    if (!kept || restored.current) return;
    restored.current = true;
    restore(kept);
  }, [kept]);
}

/** Keeps the surrounding form in step with what is stored, and never touches what has been typed. */
export function useEditing(editing: Editing): { unsaved: boolean; discard: () => void } {
  const { saved, base, setBase, sentRef, submission } = editing;
  const { values, setValues } = useFormikContext<Values>();
  useDraftWithBase(editing);

  const adopt = (fields: Values): void => {
    setBase((now) => ({ ...now, ...fields }));
    void setValues((now) => ({ ...now, ...fields }));
  };

  const typedWhenSent = useRef<Values | null>(null);
  const settle = useEffectEvent(() => {
    if (submission.status === 'busy') return void (typedWhenSent.current ??= values);
    const [sent, typed] = [sentRef.current, typedWhenSent.current ?? values];
    typedWhenSent.current = null;
    if (!sent) return;
    // Its author has now been told what is stored, so the next save replaces that.
    if (submission.status === 'failed') setBase((now) => ({ ...now, ...submission.current }));
    if (submission.status !== 'succeeded') return;
    const changed = only(sent, (name) => !same(typed[name], base[name]));
    setBase((now) => ({ ...now, ...changed }));
    adopt(only(changed, (name) => same(values[name], typed[name])));
  });
  useEffect(() => settle(), [submission.status]);

  const follow = useEffectEvent(() =>
    adopt(only(saved, (name) => same(values[name], base[name]) || same(values[name], saved[name]))),
  );
  const stored = JSON.stringify(saved);
  const followed = useRef(stored);
  useEffect(() => {
    if (followed.current === stored) return;
    followed.current = stored;
    follow();
  }, [stored]);

  return {
    unsaved: Object.keys(values).some((name) => !same(values[name], base[name])),
    discard: () => adopt(saved),
  };
}
