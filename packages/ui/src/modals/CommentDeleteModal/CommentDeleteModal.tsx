import { Trash2 } from 'lucide-react';
import type { ReactNode } from 'react';
import { ConfirmModal } from '../ConfirmModal/ConfirmModal';
import type { ModalProps } from '../Dialog/Dialog';

export interface CommentDeleteModalProps extends ModalProps {
  /** How many replies go with it. */
  replies?: number;
}

/** Use it before deleting a comment. */
export function CommentDeleteModal({ replies = 0, onClose }: CommentDeleteModalProps): ReactNode {
  const others = replies === 1 ? 'Its reply goes' : `Its ${replies} replies go`;
  return (
    <ConfirmModal
      destructive
      icon={<Trash2 />}
      title="Delete this comment?"
      message={
        replies > 0
          ? `${others} with it. They cannot be brought back.`
          : 'It cannot be brought back.'
      }
      confirmLabel="Delete"
      onClose={onClose}
    />
  );
}
