import type { KeptDraft } from '@houselights/contracts/api';
import { t } from '@houselights/contracts/i18n';
import { useEffect, useRef, useState, type ReactNode } from 'react';
import { Form, type Drafts, type FormProps, type Submits } from '../../forms/Form/Form';
import { Button, Notice } from '../../primitives';
import { useEditing, type Editing, type Values } from './useEditing';

/** A refusal under a field quotes no more than this. */
const LONG_TEXT = 120;

/** What a screen takes whose form saves over something that others may change too. */
export interface Edits<T> extends Submits<T>, Drafts {
  /** Called in place of `onSubmit`, with the values that the edit began from. */
  onEdit?: (values: T, startedFrom: object) => void;
}

/** For a form whose call also needs to know which thing it edits. */
export function editsOf<T, Id>(
  id: Id,
  { submission, onSubmit, onEdit }: Edits<T & { id: Id }>,
): Edits<T> {
  return {
    submission,
    onSubmit: (values) => onSubmit({ ...values, id }),
    onEdit: onEdit && ((values, startedFrom) => onEdit({ ...values, id }, startedFrom)),
  };
}

/** One form's part of a draft that several share. */
export function partOf(draft: KeptDraft | undefined, name: string): KeptDraft | undefined {
  if (!draft) return undefined;
  const { [name]: own = null, ...others } = draft.values ?? {};
  return {
    values: own as KeptDraft['values'],
    onChange: (values) => draft.onChange(values ? { ...others, [name]: values } : others),
  };
}

export interface EditFormProps<T> extends FormProps<T>, Edits<T> {
  /** What is stored. Fields that nobody has typed in follow it. */
  initialValues: FormProps<T>['initialValues'];
  /** Told whether the form differs from what is stored. */
  onUnsaved?: (unsaved: boolean) => void;
}

function Discard({
  onUnsaved,
  ...edit
}: Editing & Pick<EditFormProps<Values>, 'onUnsaved'>): ReactNode {
  const { unsaved, discard } = useEditing(edit);
  useEffect(() => onUnsaved?.(unsaved), [unsaved, onUnsaved]);
  // Leaving the page no longer throws the typing away, so something must.
  return (
    edit.draft &&
    unsaved && (
      <Button variant="ghost" onClick={discard}>
        {t('Discard changes')}
      </Button>
    )
  );
}

/** Use it for a form that edits something stored, so that neither of two people's changes is lost. */
export function EditForm<T extends object>({
  draft,
  onEdit,
  onSubmit,
  onUnsaved,
  actions,
  children,
  ...form
}: EditFormProps<T>): ReactNode {
  const { submission } = form;
  const saved = form.initialValues as Values;
  const [base, setBase] = useState(saved);
  const sentRef = useRef<Values | null>(null);
  const theirs = Object.entries((submission.status === 'failed' && submission.current) || {});
  return (
    <Form
      {...form}
      onSubmit={(values) => {
        sentRef.current = values as Values;
        if (onEdit) onEdit(values, base);
        else onSubmit(values);
      }}
      actions={
        <>
          {actions}
          <Discard {...{ saved, base, setBase, sentRef, submission, draft, onUnsaved }} />
        </>
      }
    >
      {(values) => (
        <>
          {typeof children === 'function' ? children(values) : children}
          {theirs.map(
            ([name, text]) =>
              typeof text === 'string' &&
              text.length > LONG_TEXT && (
                <Notice key={name} tone="warning" title={t('The text that was saved meanwhile')}>
                  <bdi style={{ whiteSpace: 'pre-wrap' }}>{text}</bdi>
                </Notice>
              ),
          )}
        </>
      )}
    </Form>
  );
}
