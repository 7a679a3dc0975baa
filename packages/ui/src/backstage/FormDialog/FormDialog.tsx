import type { ReactNode } from 'react';
import { Form, type FormProps } from '../../forms/Form/Form';
import { Dialog, type DialogProps } from '../../modals/Dialog/Dialog';
import { useClosingForm } from './useClosingForm';

interface FormDialogProps<T> extends FormProps<T>, Pick<DialogProps, 'title' | 'message' | 'icon'> {
  /** Called when it is dismissed, and when its form has succeeded. */
  onClose: () => void;
}

export function FormDialog<T extends object>({
  title,
  message,
  icon,
  onClose,
  ...form
}: FormDialogProps<T>): ReactNode {
  const closing = useClosingForm(form, onClose);
  return (
    <Dialog title={title} message={message} icon={icon} onDismiss={onClose}>
      <Form {...form} {...closing} />
    </Dialog>
  );
}
