import type { Guide } from './guidance';

export const checkoutGuide: Guide = {
  'Checkout/Order row': {
    use: 'In My Purchases, for one thing that the user has and how they came by it.',
    avoid: 'For a movement of money, use the transaction row. For an admin, use Orders.',
    do: 'Put it in a list, and keep refunded and cancelled purchases there.',
    dont: 'Don’t price it afresh. It shows what was charged.',
    keyboard: 'The title is a link, unless the item was taken down.',
    reader: 'A list item with the title as its heading. Its standing is in words.',
  },
};
