import type { Guide } from './guidance';

export const checkoutGuide: Guide = {
  'Checkout/CheckoutTerms': {
    use: 'Above the pay button of every paying form, for the operator’s consent and linked pages.',
    avoid: 'For any other yes or no, use CheckboxField.',
    do: 'Place it always. On a site that asks for nothing it draws nothing.',
    dont: 'Don’t tick the box for the buyer.',
    keyboard:
      'Space ticks the box. Each link opens in a new tab, so the form keeps what was typed.',
    reader: 'A checkbox named by the whole consent, then a list of links named “Before you pay”.',
  },
  'Checkout/Order row': {
    use: 'In My Purchases, for one thing that the user has and how they came by it.',
    avoid: 'For a movement of money, use the transaction row. For an admin, use Orders.',
    do: 'Put it in a list, and keep refunded and cancelled purchases there.',
    dont: 'Don’t price it afresh. It shows what was charged.',
    keyboard: 'The title is a link, unless the item was taken down.',
    reader: 'A list item with the title as its heading. Its standing is in words.',
  },
};
