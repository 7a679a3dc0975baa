import type { Guide } from './guidance';

export const modalsGuide: Guide = {
  'Modals/CancelSubscriptionModal': {
    use: 'For the whole of a plan’s cancellation: the question, the wait and the answer.',
    avoid: 'Not for a change of plan, which PaymentConfirmModal confirms.',
    do: 'Pass `accessEnds`, so that it says until when the plan still works.',
    dont: 'Don’t close it in `onConfirm`. Move `step` on, and back to `confirm` after a failure.',
    keyboard:
      'Tab reaches “Keep my plan” first. Escape closes it, except while it is cancelling. At the end OK has the focus.',
    reader:
      'One modal dialog throughout. The title and message of each step are read out as they change.',
  },
  'Modals/CommentDeleteModal': {
    use: 'Before a comment is deleted.',
    avoid:
      'Not for a line of live chat, which a moderator deletes at once. For someone else’s comment, a viewer gets ReportModal.',
    do: 'Pass `replies`, so that it says how many go with the comment.',
    dont: 'Don’t remove the comment from the page before it closes with `success`.',
    keyboard: 'Tab reaches Cancel, then Delete. Escape keeps the comment.',
    reader: 'A modal dialog named “Delete this comment?”, described by what will be lost.',
  },
  'Modals/ConfirmModal': {
    use: 'To ask a yes-or-no question before something that matters.',
    avoid:
      'Not for what is easily undone: just do it. With fields to fill in, use a Dialog with a Form.',
    do: 'Name the action on the button, as in “End show”, and set `destructive` when it cannot be undone.',
    dont: 'Don’t go ahead on any outcome but `success`.',
    keyboard:
      'The focus starts on the dialog, so a stray Enter confirms nothing. Tab reaches Cancel before the action. Escape closes with `skip`.',
    reader: 'A modal dialog, named by the question and described by the message.',
  },
  'Modals/Dialog': {
    use: 'For a decision or a short form that cannot wait, when no ready-made modal fits.',
    avoid:
      'For yes or no, use ConfirmModal. For news that needs no answer, use a toast or a Notice.',
    do: 'Put the buttons in `actions`, the main one last, so that they stay in view while the rest scrolls.',
    dont: 'Don’t leave out `onDismiss` unless leaving would do harm: without it there is no way out.',
    keyboard:
      'The focus moves in as it opens, Tab stays inside, and the focus goes back when it closes. Escape calls `onDismiss`.',
    reader:
      'A modal dialog, named by its title and described by its message. A change of either is read out.',
  },
  'Modals/ExternalWalletModal': {
    use: 'While someone’s own crypto wallet is chosen, is missing, or is being waited for.',
    avoid: 'Not for paying from the site’s balance, which needs only PaymentConfirmModal.',
    do: 'Keep it open and change `step`, so that the person always knows where to look next.',
    dont: 'Don’t take its closing to mean that a transfer stopped. The wallet may still send it.',
    keyboard:
      'Each wallet is a button, and each wallet app a link. Escape closes it at every step.',
    reader:
      'A modal dialog whose title and message are read out at each step. The QR code is a named image.',
  },
  'Modals/InaccessibleModal': {
    use: 'When something is closed to this viewer, and nothing that they can do here opens it.',
    avoid: 'If logging in would help, use NeedAuthModal. If a ticket or a plan would, offer that.',
    do: 'Pass a plain noun as `what`, such as “video”.',
    dont: 'Don’t stay on the page afterwards: it says that closing it goes home.',
    keyboard: 'OK has the focus. Enter, Space and Escape all close it.',
    reader: 'A modal dialog named by the refusal and described by where closing leads.',
  },
  'Modals/NeedAuthModal': {
    use: 'When a guest tries something that needs an account.',
    avoid: 'Not on arrival, and not on pages that a guest may read.',
    do: 'Remember where the guest was: it promises to bring them back.',
    dont: 'Don’t hide an action from guests. Let them press it, and then show this.',
    keyboard:
      'Tab reaches the Facebook button where there is one, then SIGNUP and LOG IN. Escape closes it.',
    reader: 'A modal dialog named “Please log in to continue”. SIGNUP and LOG IN are links.',
  },
  'Modals/NeedSubscribeModal': {
    use: 'When someone with no plan tries to stream.',
    avoid: 'Not for watching a subscribers’ show: the watch page makes that offer itself.',
    do: 'Show it as “Go Live Now” is pressed, before anything is filled in.',
    dont: 'Don’t navigate on `success`. Upgrade is already a link.',
    keyboard: 'Tab reaches “Not now”, then Upgrade. Escape closes it.',
    reader: 'A modal dialog, described by what a plan gives. Upgrade is a link.',
  },
  'Modals/NotificationModal': {
    use: 'For news that must be acknowledged before going on.',
    avoid: 'For anything lighter, use a toast. For a question, use ConfirmModal.',
    do: 'Give it a title that states the news. The default, “Notification”, says nothing.',
    dont: 'Don’t use it for a field’s error, which belongs under the field.',
    keyboard: 'OK has the focus, so Enter or Space closes it. So does Escape.',
    reader:
      'A modal dialog, named by its title and described by its message. The focus lands on OK.',
  },
  'Modals/PaymentConfirmModal': {
    use: 'As the last step before money moves.',
    avoid: 'Not to choose how to pay, and not as a receipt.',
    do: 'Pass `recurring` for a subscription, and `startsAt` when nothing is taken today.',
    dont: 'Don’t charge anything other than the `charge` that it showed.',
    keyboard:
      'The focus starts on the dialog, so a stray Enter pays nothing. Tab reaches Cancel before the paying button. Escape closes it.',
    reader:
      'A modal dialog named “Confirm payment”. Each line of the summary is read with its label.',
  },
  'Modals/ReminderModal': {
    use: 'When a show’s reminder has been set or cleared.',
    avoid: 'Not to ask whether to set one: it only reports.',
    do: 'Pass the show’s title, so that the sentence names it.',
    dont: 'Don’t show it before the reminder is saved, since it promises an email.',
    keyboard: 'OK has the focus. Enter, Space and Escape all close it.',
    reader:
      'A modal dialog named “Reminder Added” or “Reminder Removed”, described by what happens next.',
  },
  'Modals/ReportModal': {
    use: 'To ask what is wrong with a comment or an item, for an admin to judge.',
    avoid: 'Not for one’s own comment, which can be edited or deleted.',
    do: 'Keep it open while the report is sent, and pass a failure in `submission` so that nothing typed is lost.',
    dont: 'Don’t tell anyone but the admins who reported: it promises that.',
    keyboard:
      'The arrow keys choose a reason, and Tab goes on to the details and “Send report”. Escape closes it.',
    reader:
      'A modal dialog with a radio group named “What is wrong?”. Sending with no reason moves the focus there.',
  },
  'Modals/SignOutModal': {
    use: 'Before logging out of this browser.',
    avoid: 'Not for another device, which DevicesSection logs out, or for a session that ran out.',
    do: 'Log out only when it closes with `success`.',
    dont: 'Don’t make it red: nothing is lost by logging out.',
    keyboard: 'Tab reaches CANCEL, then LOG OUT. Escape stays logged in.',
    reader: 'A modal dialog, named by the question and described by what stays with the account.',
  },
  'Modals/SocialConnectingModal': {
    use: 'While Facebook’s own window is open, and for its answer.',
    avoid: 'Not as a general waiting dialog. Elsewhere, make the pressed button `busy`.',
    do: 'Put the cause of a failure in the submission’s message, which it shows as it is.',
    dont: 'Don’t leave it open after success. That step has no button of its own.',
    keyboard: 'Escape closes it at every step. After a failure, OK has the focus.',
    reader:
      'A modal dialog whose title says whether it is connecting, has connected or has failed.',
  },
  'Modals/StopLiveModal': {
    use: 'Before the header’s “Stop Live” ends a show.',
    avoid: 'Not to call off a show that has not begun: EventActions does that.',
    do: 'Pass the show’s title and what ending it will do, since the host may be on another page.',
    dont: 'Don’t offer it as a pause. An ended show cannot be started again.',
    keyboard: 'Tab reaches “Not now”, then “End show”. Escape leaves the show running.',
    reader:
      'A modal dialog, named by the question with the show’s title and described by the consequences.',
  },
  'Modals/Toasts': {
    use: 'For brief news of an action, such as “Saved”.',
    avoid: 'Not for what must be read or acted on. Use a Notice in the page, or a dialog.',
    do: 'Keep it mounted while it is empty, so that screen readers hear what arrives.',
    dont: 'Don’t expect a toast to go by itself. Whoever owns the list removes it.',
    keyboard: 'A toast never takes the focus. Each has a Dismiss button that Tab reaches.',
    reader: 'News is read out at the next pause. An error is an alert, and interrupts.',
  },
  'Modals/TwoFactorModal': {
    use: 'To ask for a second factor at login, at a password reset or for a payment.',
    avoid: 'Not to set a second factor up, which the account page does in place.',
    do: 'Pass `purpose` when the code moves money, so that the amount and address are in view.',
    dont: 'Don’t close it on a wrong code. Pass the failure in `submission`.',
    keyboard:
      'The code field has the focus, takes a paste, and sends with Enter. Escape closes it.',
    reader:
      'A modal dialog described by where the code comes from. A refusal marks the field invalid and becomes its description.',
  },
};
