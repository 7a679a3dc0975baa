import type { Guide } from './guidance';

export const notificationsGuide: Guide = {
  'Shell/NotificationBell': {
    use: 'As the header’s `bell`, for someone who is signed in.',
    avoid: 'Not for the outcome of something that the user has just done. Use a toast.',
    do: 'Keep a way to the list in the account panel: a phone shows only the count, on the avatar.',
    dont: 'Don’t show it to a visitor who is signed out.',
    keyboard: 'It is a link. Enter opens the list.',
    reader: 'A link named “Notifications”, with the number that are unread.',
  },
  'Emails/Following': {
    use: 'For news of a star whom the reader follows.',
    avoid: 'Not for what a ticket holder must know, which is under Shows and cannot be stopped.',
    do: 'Send it as list mail, so that the mailer adds the link and the headers that unsubscribe.',
    dont: 'Don’t write “now”. A large audience’s mail takes a while to go out.',
    keyboard: 'Tab reaches its button. The same address is written out under it.',
    reader:
      'The subject is repeated as the main heading, and there are no pictures to describe. A plain-text part says the same.',
  },
};
