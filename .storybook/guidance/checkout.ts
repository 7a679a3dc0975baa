import type { Guide } from './guidance';

export const checkoutGuide: Guide = {
  'Checkout/AccessNote': {
    use: 'Beside something that is rented, or whose replay is open for some hours, to say how long is left.',
    avoid: 'For the time until a show starts, use Countdown.',
    do: 'Keep it there once the hours are over: it then says when they ended.',
    dont: 'Don’t show it for what the viewer has for good.',
    keyboard: 'It takes no focus.',
    reader: 'One sentence, with the time left and its end. Its updates are not announced.',
  },
  'Checkout/CheckoutTerms': {
    use: 'Above the pay button of every paying form, for the operator’s consent and linked pages.',
    avoid: 'For any other yes or no, use CheckboxField.',
    do: 'Place it always. On a site that asks for nothing it draws nothing.',
    dont: 'Don’t tick the box for the buyer.',
    keyboard:
      'Space ticks the box. Each link opens in a new tab, so the form keeps what was typed.',
    reader: 'A checkbox named by the whole consent, then a list of links named “Before you pay”.',
  },
  'Checkout/BuyerFields': {
    use: 'In a form that sells something, on a site that keeps tax: the buyer’s country, and a business for the invoice.',
    avoid: 'Donations and top-ups are not taxed. For where a parcel goes, use AddressFields.',
    do: 'Start it on a guess, and put it above the total that it changes.',
    dont: 'Don’t ask for the country twice. Set `shipped` where there is a parcel.',
    keyboard: 'Type to find a country. The business has a dialog, which Escape leaves unchanged.',
    reader: 'A combobox named “Your country, for tax”, then a button that opens the dialog.',
  },
  'Checkout/TicketPicker': {
    use: 'As the `counter` of an item’s or a pass’s page, so that a fan buys without leaving it.',
    avoid:
      'For a page that does nothing but sell, use the purchase screen, which has the same form.',
    do: 'Answer every `onChoose` with a new `quote`, and keep it loading until then.',
    dont: 'Don’t work a total out in the browser. Tax, postage and codes are the server’s.',
    keyboard:
      'Arrow keys move between the tiers. Enter applies a code in its field, and pays from any other.',
    reader:
      'Each tier is a radio button named by its name and price, and described by the rest. The quantity is announced as it changes.',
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
