import { lazy } from 'react';

/** Each modal under its request's `kind`, fetched when first rendered. Render them inside Suspense. */
export const modalsByKind = {
  needAuth: lazy(async () => ({
    default: (await import('./NeedAuthModal/NeedAuthModal')).NeedAuthModal,
  })),
  needSubscribe: lazy(async () => ({
    default: (await import('./NeedSubscribeModal/NeedSubscribeModal')).NeedSubscribeModal,
  })),
  signOut: lazy(async () => ({
    default: (await import('./SignOutModal/SignOutModal')).SignOutModal,
  })),
  commentDelete: lazy(async () => ({
    default: (await import('./CommentDeleteModal/CommentDeleteModal')).CommentDeleteModal,
  })),
  stopLive: lazy(async () => ({
    default: (await import('./StopLiveModal/StopLiveModal')).StopLiveModal,
  })),
  reminder: lazy(async () => ({
    default: (await import('./ReminderModal/ReminderModal')).ReminderModal,
  })),
  cancelSubscription: lazy(async () => ({
    default: (await import('./CancelSubscriptionModal/CancelSubscriptionModal'))
      .CancelSubscriptionModal,
  })),
  inaccessible: lazy(async () => ({
    default: (await import('./InaccessibleModal/InaccessibleModal')).InaccessibleModal,
  })),
  notification: lazy(async () => ({
    default: (await import('./NotificationModal/NotificationModal')).NotificationModal,
  })),
  report: lazy(async () => ({ default: (await import('./ReportModal/ReportModal')).ReportModal })),
  twoFactor: lazy(async () => ({
    default: (await import('./TwoFactorModal/TwoFactorModal')).TwoFactorModal,
  })),
  socialConnecting: lazy(async () => ({
    default: (await import('./SocialConnectingModal/SocialConnectingModal')).SocialConnectingModal,
  })),
  paymentConfirm: lazy(async () => ({
    default: (await import('./PaymentConfirmModal/PaymentConfirmModal')).PaymentConfirmModal,
  })),
};
