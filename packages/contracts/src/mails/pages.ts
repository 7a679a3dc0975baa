/** The buttons that several mails about money share. */
export const PAGES = {
  purchases: { label: 'My Purchases', path: '/my-purchases' },
  transactions: { label: 'My Transactions', path: '/transactions' },
  plan: { label: 'See your plan', path: '/upgrade' },
};
