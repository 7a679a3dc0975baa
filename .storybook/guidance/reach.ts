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
};
