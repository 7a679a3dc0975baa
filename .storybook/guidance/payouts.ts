import type { Guide } from './guidance';

export const payoutsGuide: Guide = {
  'Studio/StripeAccount': {
    use: 'For someone who earns by card to set up Stripe, and to see what waits and what was sent.',
    avoid: 'For how their work is selling, use Earnings.',
    do: 'Ask for a new link at each press. Stripe’s links work once.',
    dont: 'Don’t take a return from Stripe as success. Read the account again.',
    keyboard: '“Set up payouts” opens a dialog that asks for the country.',
    reader: 'The account and the transfers each have a heading. Every standing is said in words.',
  },
  'Studio/MonthlyStatement': {
    use: 'For a month of someone’s earnings, from the opening balance to the closing one.',
    avoid: 'For single payments, use the Transactions screen or this statement’s file.',
    do: 'Pass the sums as the server gives them, so that they add up.',
    dont: 'Don’t add ticket income that is still in escrow.',
    keyboard: 'The month is a native list.',
    reader: 'Each currency is a named group that holds a list of terms and amounts.',
  },
  'Studio/SandboxAccount': {
    use: 'In the demo, in place of Stripe’s onboarding pages.',
    avoid: 'Never on a site with Stripe’s keys.',
    do: 'Go back to the payouts once the answer is saved.',
    dont: 'Don’t add fields. Nobody should type real details into a demo.',
    keyboard: 'Two buttons and a link.',
    reader: 'A heading, then a sentence that says what a real site does here.',
  },
  'Console/Transfers': {
    use: 'To see each transfer through Stripe, the processor’s fees, and debts from refunds.',
    avoid: 'To start a transfer or record a payout, use Payouts.',
    do: 'Put it under Payouts. It shows nothing on a site that has none of these.',
    dont: 'Don’t offer to send a transfer again while it is on its way.',
    keyboard: 'Only the buttons that turn the page take the focus.',
    reader: 'A table whose rows give the amount, the person and the outcome.',
  },
  'Emails/Payouts': {
    use: 'To tell a payee of their Stripe account and transfers, and the operator of trouble.',
    avoid: 'Not for a payout that was recorded by hand.',
    do: 'Say where the money is now.',
    dont: 'Don’t link to Stripe. Its links work once, and a mail scanner would use them up.',
    keyboard: 'The button is the only control.',
    reader: 'A heading, a few sentences and one link.',
  },
};
