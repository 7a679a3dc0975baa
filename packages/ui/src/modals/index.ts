export { modalsByKind } from './byKind';
export {
  CancelSubscriptionModal,
  type CancelSubscriptionModalProps,
} from './CancelSubscriptionModal/CancelSubscriptionModal';
export {
  CommentDeleteModal,
  type CommentDeleteModalProps,
} from './CommentDeleteModal/CommentDeleteModal';
export { ConfirmModal, type ConfirmModalProps } from './ConfirmModal/ConfirmModal';
export { Dialog, type DialogProps, type ModalProps } from './Dialog/Dialog';
export {
  InaccessibleModal,
  type InaccessibleModalProps,
} from './InaccessibleModal/InaccessibleModal';
export { NeedAuthModal, type NeedAuthModalProps } from './NeedAuthModal/NeedAuthModal';
export { NeedSubscribeModal } from './NeedSubscribeModal/NeedSubscribeModal';
export {
  NotificationModal,
  type NotificationModalProps,
} from './NotificationModal/NotificationModal';
export {
  PaymentConfirmModal,
  type PaymentConfirmModalProps,
} from './PaymentConfirmModal/PaymentConfirmModal';
export { ReminderModal, type ReminderModalProps } from './ReminderModal/ReminderModal';
export { ReportModal, type ReportModalProps } from './ReportModal/ReportModal';
export { SignOutModal } from './SignOutModal/SignOutModal';
export {
  SocialConnectingModal,
  type SocialConnectingModalProps,
} from './SocialConnectingModal/SocialConnectingModal';
export { Toasts, type ToastsProps } from './Toasts/Toasts';
export { TwoFactorModal, type TwoFactorModalProps } from './TwoFactorModal/TwoFactorModal';
export type { CodeEntry } from './TwoFactorModal/TwoFactorForm';
