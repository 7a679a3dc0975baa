import type { KeptDraft, Submission } from '@houselights/contracts/api';
import { check } from '@houselights/contracts/schemas/check';
import { styled } from '@mui/material/styles';
import { FormikProvider, useFormik } from 'formik';
import { useEffect, useRef, useState, type FormEvent, type ReactNode } from 'react';
import { Button, Notice } from '../../primitives';
import { up } from '../../theme';
import { RefusedFields } from './useFormField';
import { useKeptDraft } from './useKeptDraft';
import type { Schema } from 'yup';

const Root = styled('form')({ display: 'grid', gridTemplateColumns: 'minmax(0, 1fr)', gap: 20 });

// A Dialog keeps it in view, so a refusal is seen beside the button that caused it.
const Footer = styled('div')({
  display: 'grid',
  gridTemplateColumns: 'minmax(0, 1fr)',
  gap: 20,
  '&:empty': { display: 'none' },
});

const Actions = styled('div')({
  display: 'grid',
  gap: 12,
  '&[data-compact]': { [up.sm]: { display: 'flex', justifyContent: 'flex-end' } },
});

/** What a form holds before it is valid: any choice may still be unmade. */
export type Draft<T> = { [K in keyof T]: T[K] extends string ? T[K] | '' : T[K] };

/** What every screen or section with one form takes. */
export interface Submits<T> {
  /** Where the last submission stands. Messages in `fields` appear under the fields of those names. */
  submission: Submission;
  /** Called with valid, cleaned values. Never called while busy. */
  onSubmit: (values: T) => void;
}

/** What a screen takes whose form outlasts its page. */
export interface Drafts {
  /** What was typed before, and where to keep what is typed now. */
  draft?: KeptDraft;
}

export interface FormProps<T> extends Submits<T>, Drafts {
  /** The rules, from `@houselights/contracts/schemas`. */
  schema: Schema<T>;
  /** Read once, when the form appears. */
  initialValues: Draft<T>;
  /** The submit button's label. Null leaves the button out, where nothing can be sent yet. */
  submitLabel: ReactNode | ((values: Draft<T>) => ReactNode);
  /** Makes the submit button red. */
  destructive?: boolean;
  /** Keeps the buttons at their own width, except on phones. */
  compact?: boolean;
  /** Empties the form once it has succeeded. */
  resetOnSuccess?: boolean;
  /** Further buttons, after the submit button. */
  actions?: ReactNode;
  /** The fields, or a function of the current values. */
  children: ReactNode | ((values: Draft<T>) => ReactNode);
}

function focusFirstError(form: HTMLFormElement | null): void {
  const invalid = form?.querySelector<HTMLElement>('[aria-invalid="true"]');
  (invalid?.querySelector('input') ?? invalid)?.focus();
}

/** Use it for every form. It validates, shows the server's answer and moves to the first error. */
export function Form<T extends object>({
  schema,
  initialValues,
  draft,
  submission,
  onSubmit,
  submitLabel,
  destructive,
  compact,
  resetOnSuccess,
  actions,
  children,
}: FormProps<T>): ReactNode {
  const root = useRef<HTMLFormElement>(null);
  const [sent, setSent] = useState(initialValues);
  const [refusals, setRefusals] = useState(0);
  const formik = useFormik({
    initialValues,
    validate: (values) => check(schema, values).errors,
    onSubmit: async (values) => {
      const checked = check(schema, values);
      setSent(values);
      if ('values' in checked) onSubmit(checked.values);
    },
  });
  useKeptDraft(formik, draft);
  const { values, resetForm } = formik;
  const { status } = submission;

  useEffect(() => {
    if (refusals > 0) focusFirstError(root.current);
  }, [refusals]);

  useEffect(() => {
    if (status === 'failed') focusFirstError(root.current);
    if (status === 'succeeded' && resetOnSuccess) resetForm();
  }, [status, resetOnSuccess, resetForm]);

  const submit = async (event: FormEvent): Promise<void> => {
    event.preventDefault();
    // React bubbles through portals, so a form in a dialog would also send the form behind it.
    event.stopPropagation();
    if (status === 'busy' || label === null) return;
    await formik.submitForm();
    if (check(schema, values).errors) setRefusals((count) => count + 1);
  };

  const named = Object.entries((status === 'failed' && submission.fields) || {}).filter(
    ([name]) => name in values,
  );
  const unchanged = named.filter(([name]) => values[name as keyof T] === sent[name as keyof T]);
  const label = typeof submitLabel === 'function' ? submitLabel(values) : submitLabel;

  return (
    <FormikProvider value={formik}>
      <RefusedFields value={Object.fromEntries(unchanged)}>
        <Root ref={root} method="post" noValidate onSubmit={submit}>
          {typeof children === 'function' ? children(values) : children}
          <Footer data-footer>
            {status === 'failed' && named.length === 0 && (
              <Notice tone="error">{submission.message}</Notice>
            )}
            {status === 'succeeded' && submission.message && (
              <Notice tone="success">{submission.message}</Notice>
            )}
            {(label !== null || actions) && (
              <Actions data-compact={compact || undefined}>
                {label !== null && (
                  <Button
                    type="submit"
                    variant={destructive ? 'danger' : 'primary'}
                    size={compact ? 'medium' : 'large'}
                    busy={status === 'busy'}
                  >
                    {label}
                  </Button>
                )}
                {actions}
              </Actions>
            )}
          </Footer>
        </Root>
      </RefusedFields>
    </FormikProvider>
  );
}
