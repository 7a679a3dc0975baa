import type { Guide } from './guidance';

export const reachGuide: Guide = {
  'Embeds/EmbedPlayer': {
    use: 'As the whole page inside another website’s frame, to play one video or show.',
    avoid: 'On the site’s own pages, use WatchScreen.',
    do: 'Open the window straight from `onUnlock`, or the browser blocks it.',
    dont: 'Don’t put a link or a form in it. Paying and logging in belong in the site’s own window.',
    keyboard: 'Tab reaches its buttons, then the player’s controls.',
    reader: 'The title is the heading. While the window is open, a status says where to finish.',
  },
  'Embeds/EmbedTickets': {
    use: 'As the whole page inside another website’s frame, to sell one video or show.',
    avoid: 'Where fans should also watch on that website, use EmbedPlayer.',
    do: 'Give its frame a height of 180 px.',
    dont: 'Don’t take payment in it. It only opens the item’s own page.',
    keyboard: 'Tab reaches the one button.',
    reader: 'The title is the heading, and the button includes the price.',
  },
  'Embeds/UnlockScreen': {
    use: 'In the window that an EmbedPlayer opens, to buy or log in and then go back.',
    avoid: 'For any other purchase, use DetailsScreen or PurchaseScreen.',
    do: 'Keep `counter` on this page after a payment, so that the way back is seen.',
    dont: 'Don’t call `onHandBack` without a press: the link may have come from someone else.',
    keyboard: 'Tab follows the page: the way back first, then the picker.',
    reader: 'The outcome of handing back is announced as a notice.',
  },
  'Screens/Console/Embedding': {
    use: 'In the console’s settings, for the websites that may frame an embed.',
    avoid: 'For an item’s embed codes, use ItemSharing.',
    do: 'Pass `onEdit`, so that two admins do not undo each other.',
    dont: 'Don’t leave out that free items then play with no login.',
    keyboard: 'Enter starts a new line, and Tab reaches the button.',
    reader: 'A wrong entry is named under the field.',
  },
  'Screens/Studio/Sharing': {
    use: 'In the editor of a video or a show, for its embed codes and its comments.',
    avoid: 'Other kinds of item have neither.',
    do: 'Pass it as ItemEditor’s `sharing`.',
    dont: 'Don’t pass `comments` for a show, which has a chat instead.',
    keyboard: 'Tab reaches each button. A click selects a whole code.',
    reader: 'Each Copy button says which code it copies, and then that it has.',
  },
  'Screens/Studio/Mailings': {
    use: 'For a host to write to ticket holders, or the operator to the newsletter list.',
    avoid: 'News of a moved or cancelled show is mailed by the site itself.',
    do: 'Keep the draft until the mail is sent.',
    dont: 'Don’t skip its question: a mail cannot be called back.',
    keyboard: 'Enter in the subject asks whether to send. Escape leaves the question.',
    reader: 'The preview is read as the mail would be, under its own heading.',
  },
};
