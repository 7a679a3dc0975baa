import { hasTokens } from '@houselights/contracts/currency';
import { t } from '@houselights/contracts/i18n';
import type { InformationPage, STANDARD_PAGES } from '@houselights/contracts/pages';
import type { Site } from '@houselights/contracts/site';

type Standard = Record<(typeof STANDARD_PAGES)[number], Omit<InformationPage, 'slug'>>;

const heading = (text: string): string => `## ${text}`;
const bullets = (...lines: string[]): string => lines.map((line) => `- ${line}`).join('\n');

function bodyOf(...blocks: string[]): string {
  const notice = t(
    'This is the starting text that comes with the software. It describes how the site works, and stands until the operator writes their own.',
  );
  return [`> ${notice}`, ...blocks].join('\n\n');
}

/** What the three standard pages say until the operator replaces them. */
export function standardPages({ name, tokenSymbol }: Site): InformationPage[] {
  const pages: Standard = {
    terms: {
      title: t('Terms of Service'),
      body: bodyOf(
        heading(t('Your account')),
        t(
          'Keep your password to yourself: whatever is done with your account counts as done by you. You can turn on two-factor authentication in [My Account](/user/2fa).',
        ),
        heading(t('What you buy')),
        t(
          "A ticket opens a show and its replay. A channel opens its videos, and a venue pass that venue's events. Purchases are for your own viewing. When a show is cancelled, its tickets are refunded in full.",
        ),
        heading(t('Subscriptions')),
        t(
          'A plan renews until you cancel it. After you cancel, everything that you paid for lasts until the end date.',
        ),
        ...(hasTokens()
          ? [
              heading(tokenSymbol),
              t(
                '{name} holds your {tokenSymbol} for you. Its price can fall as well as rise, and a transfer on the chain cannot be undone.',
                { name, tokenSymbol },
              ),
            ]
          : []),
        heading(t('What you publish')),
        t(
          'Upload and broadcast only what you have the right to share. Content and comments that harm others can be taken down.',
        ),
      ),
    },
    privacy: {
      title: t('Privacy'),
      body: bodyOf(
        heading(t('What {name} keeps', { name })),
        bullets(
          t(
            'Your account: email address, user name, birth date, gender and country, and any name, picture or address that you add.',
          ),
          t(
            'What you do here: favourites, what you watched and where you stopped, comments and purchases.',
          ),
          t('The devices that are signed in, so that you can sign them out.'),
        ),
        heading(t('In your browser')),
        t(
          'Two cookies keep you signed in. Browser storage holds your profile, currency, colour mode and recent searches. None of it is used for advertising.',
        ),
        t('A third cookie remembers your language.'),
        t(
          'Your browser also remembers, for a week, which link or website brought you here. That is kept with your next order.',
        ),
        heading(t('Who else sees it')),
        hasTokens()
          ? t(
              'Card details go to the payment provider and never reach this site. Transfers on the chain are public. Facebook is contacted only if you choose to log in with it.',
            )
          : t(
              'Card details go to the payment provider and never reach this site. Facebook is contacted only if you choose to log in with it.',
            ),
        t(
          'If you have a ticket for a show or a video, its owner can see your name, your email address, the link that you came by and how long you watched.',
        ),
        t('See [Personal data](/personaldata) for how to take your data or have it erased.'),
      ),
    },
    personaldata: {
      title: t('Personal data'),
      body: bodyOf(
        heading(t('Take a copy')),
        t(
          '[My Account](/user/user-info) exports everything that {name} holds about you, as one file.',
          { name },
        ),
        heading(t('Correct it')),
        t('Your profile and addresses can be changed there at any time.'),
        heading(t('Have it erased')),
        t(
          'Deleting your account removes your details, favourites, history and comments. Records of payments stay in the books, without your details.',
        ),
        heading(t('Stop the mail')),
        t('Every message about updates has a link that unsubscribes you.'),
      ),
    },
  };
  return Object.entries(pages).map(([slug, page]) => ({ slug, ...page }));
}
