import type { ReactNode } from 'react';
import { Dialog, type DialogProps } from '../../modals/Dialog/Dialog';
import { EditForm, type EditFormProps } from '../EditForm/EditForm';
import { useClosingForm } from './useClosingForm';

interface FormDialogProps<T>
  extends EditFormProps<T>, Pick<DialogProps, 'title' | 'message' | 'icon'> {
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
      <EditForm {...form} {...closing} />
    </Dialog>
  );
}
