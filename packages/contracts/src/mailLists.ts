/** Mail that a reader can stop: news of whom they follow, the newsletter, and what hosts write to ticket holders. */
export const MAIL_LISTS = ['following', 'newsletter', 'hosts'] as const;
export type MailList = (typeof MAIL_LISTS)[number];

/** The page that asks before it unsubscribes. */
export const unsubscribePath = (token: string): string => `/unsubscribe/${token}`;

/** A token starts with the name of its list. */
export const listOfToken = (token: string): MailList | undefined =>
  MAIL_LISTS.find((list) => token.startsWith(`${list}~`));
