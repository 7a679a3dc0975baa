/** The acts that entries keep in English, as a call's summary is and as older entries are. One that is not listed is shown as it is kept. */
import { type ItemKind } from '@houselights/contracts/catalogue';
import { phrase, say } from '@houselights/contracts/i18n';
import { type ItemMove } from '@houselights/contracts/studio';

const ACTS = new Map(
  [
    phrase('Approve an artist'),
    phrase('Decline an artist'),
    phrase('Add or edit a charity'),
    phrase('Issue a redeem code'),
    phrase('End a redeem code'),
    phrase('Retry a failed job'),
    phrase('Write or replace an information page'),
    phrase('Delete an information page'),
    phrase('Suspend a user'),
    phrase('Lift a suspension'),
    phrase('Collect revenue'),
    phrase('Change the seller’s details'),
    phrase('Choose whether prices include tax'),
    phrase('Set a country’s tax rates'),
    phrase('Remove a country’s tax rates'),
    phrase('Refund an order'),
    phrase('Mark an order shipped'),
    phrase('Record a card payout'),
    phrase('Add a home shelf'),
    phrase('Edit a home shelf'),
    phrase('Delete a home shelf'),
    phrase('Move a home shelf'),
    phrase('Take down what was reported'),
    phrase('Keep what was reported'),
    phrase('Take down a reported comment'),
    phrase('Take down a reported item'),
    phrase('Keep a reported comment'),
    phrase('Keep a reported item'),
    phrase('Begin a draft'),
    phrase('Edit an item'),
    phrase('Delete an item'),
    phrase('Publish, unpublish or take down an item'),
    phrase('Refund every buyer of an item that has been taken down'),
    phrase('Put a video in a channel'),
    phrase('Take a video out of a channel'),
    phrase('Set an item’s picture'),
    phrase('Add a picture to a gallery'),
    phrase('Change a picture’s caption'),
    phrase('Remove a picture from a gallery'),
    phrase('Choose a video’s preview'),
    phrase('Set a garment’s sizes and stock'),
    phrase('Make a video of a finished upload'),
    phrase('Set your video’s captions from an SRT or WebVTT file, sent as the raw body'),
    phrase('Remove your video’s captions in one language'),
    phrase('Delete a comment with its replies, as its author, the post’s star or an admin'),
    phrase('Delete, time out, ban, pardon, set slow mode, or name a moderator'),
    phrase('Announce an event, or open an instant live'),
    phrase('End a show; what was broadcast becomes its replay'),
    phrase('Edit or reschedule an event'),
    phrase('Set an event’s poster, sent as the raw body'),
    phrase('Begin or end a rehearsal, which only the host sees'),
    phrase('Cancel an event, refund its tickets and tell its audience'),
    phrase('Pay a held show’s host, or refund its tickets'),
    phrase('Pay a held show’s host'),
    phrase('Refund a held show'),
    phrase('Change the branding'),
    phrase('Change the outside links'),
    phrase('Change the plans’ benefits'),
    phrase('Change a plan'),
    phrase('Change who may host'),
    phrase('Change the consent at checkout'),
    phrase('Approve or decline a show'),
    phrase('Approve a show'),
    phrase('Decline a show'),
    phrase('Change the field minimums'),
    phrase('Change the token’s price source'),
    phrase('Change the languages'),
    phrase('Reword a message'),
    phrase('Change the logo'),
    phrase('Remove the logo'),
    phrase('Create channel'),
    phrase('Create star'),
    phrase('Create article'),
    phrase('Create post'),
    phrase('Create venue'),
    phrase('Create garment'),
    phrase('Publish video'),
    phrase('Publish event'),
    phrase('Publish channel'),
    phrase('Publish star'),
    phrase('Publish article'),
    phrase('Publish post'),
    phrase('Publish venue'),
    phrase('Publish garment'),
    phrase('Unpublish video'),
    phrase('Unpublish event'),
    phrase('Unpublish channel'),
    phrase('Unpublish star'),
    phrase('Unpublish article'),
    phrase('Unpublish post'),
    phrase('Unpublish venue'),
    phrase('Unpublish garment'),
    phrase('Take down video'),
    phrase('Take down event'),
    phrase('Take down channel'),
    phrase('Take down star'),
    phrase('Take down article'),
    phrase('Take down post'),
    phrase('Take down venue'),
    phrase('Take down garment'),
  ].map((act) => [act.message as string, act]),
);

const VERBS = {
  create: 'Create',
  publish: 'Publish',
  unpublish: 'Unpublish',
  takeDown: 'Take down',
};
const NOUNS: Partial<Record<ItemKind, string>> = {
  program: 'event',
  blog: 'article',
  clothes: 'garment',
};

/** The id of an act on an item. */
export const itemAct = (verb: ItemMove | 'create', kind: ItemKind): string =>
  `${VERBS[verb]} ${NOUNS[kind] ?? kind}`;

export function actName(action: string): string {
  const act = ACTS.get(action);
  return act ? say(act) : action;
}

/** The acts whose name holds the words, in the language in use. */
export const actsNamed = (words: string): string[] =>
  [...ACTS.keys()].filter((action) => actName(action).toLowerCase().includes(words.toLowerCase()));
