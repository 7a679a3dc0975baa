import type { InformationPage, STANDARD_PAGES } from '@houselights/contracts/pages';
import type { Site } from '@houselights/contracts/site';

type Standard = Record<(typeof STANDARD_PAGES)[number], Omit<InformationPage, 'slug'>>;

const STARTING_TEXT = `> This is the starting text that comes with the software. It describes how the site works, and stands until the operator writes their own.`;

/** What the three standard pages say until the operator replaces them. */
export function standardPages({ name, tokenSymbol }: Site): InformationPage[] {
  const pages: Standard = {
    terms: {
      title: 'Terms of Service',
      body: `${STARTING_TEXT}

## Your account

Keep your password to yourself: whatever is done with your account counts as done by you. You can turn on two-factor authentication in [My Account](/user/2fa).

## What you buy

A ticket opens a show and its replay. A channel opens its videos, and a venue pass that venue's events. Purchases are for your own viewing. When a show is cancelled, its tickets are refunded in full.

## Subscriptions

A plan renews until you cancel it. After you cancel, everything that you paid for lasts until the end date.

## ${tokenSymbol}

${name} holds your ${tokenSymbol} for you. Its price can fall as well as rise, and a transfer on the chain cannot be undone.

## What you publish

Upload and broadcast only what you have the right to share. Content and comments that harm others can be taken down.`,
    },
    privacy: {
      title: 'Privacy',
      body: `${STARTING_TEXT}

## What ${name} keeps

- Your account: email address, user name, birth date, gender and country, and any name, picture or address that you add.
- What you do here: favourites, what you watched and where you stopped, comments and purchases.
- The devices that are signed in, so that you can sign them out.

## In your browser

Two cookies keep you signed in. Browser storage holds your profile, currency, colour mode and recent searches. None of it is used for advertising.

## Who else sees it

Card details go to the payment provider and never reach this site. Transfers on the chain are public. Facebook is contacted only if you choose to log in with it.

See [Personal data](/personaldata) for how to take your data or have it erased.`,
    },
    personaldata: {
      title: 'Personal data',
      body: `${STARTING_TEXT}

## Take a copy

[My Account](/user/user-info) exports everything that ${name} holds about you, as one file.

## Correct it

Your profile and addresses can be changed there at any time.

## Have it erased

Deleting your account removes your details, favourites, history and comments. Records of payments stay in the books, without your details.

## Stop the mail

Every message about updates has a link that unsubscribes you.`,
    },
  };
  return Object.entries(pages).map(([slug, page]) => ({ slug, ...page }));
}
