import { Trash2 } from 'lucide-react';
import type { ReactNode } from 'react';
import { ConfirmModal } from '../ConfirmModal/ConfirmModal';
import type { ModalProps } from '../Dialog/Dialog';

/** Use it before deleting a comment. */
export function CommentDeleteModal({ onClose }: ModalProps): ReactNode {
  return (
    <ConfirmModal
      destructive
      icon={<Trash2 />}
      title="Delete this comment?"
      message="It cannot be brought back."
      confirmLabel="Delete"
      onClose={onClose}
    />
  );
}
