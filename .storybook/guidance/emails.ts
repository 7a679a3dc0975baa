import type { Guide } from './guidance';

export const emailsGuide: Guide = {
  'Emails/Account': {
    use: 'For what someone must confirm or know about their own account: links, codes and changes to its security.',
    avoid: 'Not for news or offers, which need consent.',
    do: 'Say how long a link or a code works, and what to do if it was not asked for.',
    dont: 'Don’t put a password in a mail.',
    keyboard: 'Tab reaches its button, where it has one. The same address is written out under it.',
    reader:
      'The subject is repeated as the main heading, and there are no pictures to describe. A plain-text part says the same.',
  },
  'Emails/Artists': {
    use: 'For what happens to an artist’s application, work or earnings.',
    avoid: 'Not for what a buyer or an audience must know, which is under Orders and Shows.',
    do: 'Name the item or the decision, and link to where it can be acted on.',
    dont: 'Don’t say who reported something.',
    keyboard: 'Tab reaches its button, where it has one. The same address is written out under it.',
    reader:
      'The subject is repeated as the main heading, and there are no pictures to describe. A plain-text part says the same.',
  },
  'Emails/Newsletter': {
    use: 'For the list that people join with “Sign up for updates”.',
    avoid: 'Not for anything about an account or an order.',
    do: 'Confirm an address before sending it anything else.',
    dont: 'Don’t put account holders on the list unasked.',
    keyboard: 'Tab reaches its button, where it has one. The same address is written out under it.',
    reader:
      'The subject is repeated as the main heading, and there are no pictures to describe. A plain-text part says the same.',
  },
  'Emails/Orders': {
    use: 'When money moves for someone, or what they paid for changes.',
    avoid: 'Not for a plan’s renewal or end, which is under Plans.',
    do: 'State the exact amount and what it was for.',
    dont: 'Don’t send one before the payment is final.',
    keyboard: 'Tab reaches its button, where it has one. The same address is written out under it.',
    reader:
      'The subject is repeated as the main heading, and there are no pictures to describe. A plain-text part says the same.',
  },
  'Emails/Tickets': {
    use: 'When a ticket or a plan is given to someone, or is taken from them.',
    avoid: 'Not for the buyer’s receipt, which is under Orders.',
    do: 'Say who gives it and what it opens.',
    dont: 'Don’t show what a gift cost.',
    keyboard: 'Tab reaches its button, where it has one. The same address is written out under it.',
    reader:
      'The subject is repeated as the main heading, and there are no pictures to describe. A plain-text part says the same.',
  },
  'Emails/Plans': {
    use: 'When a plan begins, renews, fails to renew or ends.',
    avoid: 'Not to advertise a plan.',
    do: 'Give the date on which something happens, and link to where the plan can be changed.',
    dont: 'Don’t say that access has ended while paid time is left.',
    keyboard: 'Tab reaches its button, where it has one. The same address is written out under it.',
    reader:
      'The subject is repeated as the main heading, and there are no pictures to describe. A plain-text part says the same.',
  },
  'Emails/Shows': {
    use: 'To tell a show’s audience or host that it starts, has changed or is off.',
    avoid: 'Not to advertise a show to people with no ticket or reminder.',
    do: 'Name the show, and say what happens to a ticket.',
    dont: 'Don’t give a time without its zone.',
    keyboard: 'Tab reaches its button, where it has one. The same address is written out under it.',
    reader:
      'The subject is repeated as the main heading, and there are no pictures to describe. A plain-text part says the same.',
  },
};
