import { t } from '@houselights/contracts/i18n';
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
  return (
    <ConfirmModal
      destructive
      icon={<Trash2 />}
      title={t('Delete this comment?')}
      message={
        replies > 0
          ? t(
              '{replies, plural, one {Its reply goes with it.} other {Its # replies go with it.}} They cannot be brought back.',
              { replies },
            )
          : t('It cannot be brought back.')
      }
      confirmLabel={t('Delete')}
      onClose={onClose}
    />
  );
}
