import { phrase } from '@houselights/contracts/i18n';
import { PROMOTIONS, type PageRoute } from './PageRoute';

const paying = { layout: 'minimal', hide: PROMOTIONS } as const;
const purchase = {
  ...paying,
  page: 'checkout/Purchase',
  title: phrase('Checkout'),
  middleware: ['auth', 'preferences'],
};
const own = { layout: 'default' as const, hide: PROMOTIONS, middleware: ['auth', 'preferences'] };

export const checkoutRoutes: PageRoute[] = [
  { ...purchase, path: '/program/:id/purchase', contentType: 'live', purchaseType: 'live' },
  { ...purchase, path: '/video/:id/purchase', contentType: 'video', purchaseType: 'content' },
  { ...purchase, path: '/channel/:id/purchase', purchaseType: 'content' },
  { ...purchase, path: '/venue/:id/purchase', contentType: 'venues', purchaseType: 'venues' },
  { ...purchase, path: '/clothes-purchase/:id', contentType: 'clothes', purchaseType: 'clothes' },
  {
    layout: 'default',
    hide: PROMOTIONS,
    path: '/pass/:id',
    page: 'checkout/Pass',
    title: phrase('Get a pass'),
  },
  { ...paying, path: '/upgrade', page: 'checkout/Upgrade', title: phrase('Choose your plan') },
  { ...paying, path: '/donation', page: 'checkout/Donation', title: phrase('Make a donation') },
  {
    ...paying,
    path: '/buy-token',
    page: 'checkout/BuyToken',
    title: phrase('Buy {product}'),
    name: 'buy_token',
    needsTokens: true,
  },
  {
    ...paying,
    path: '/checkout/sandbox/:id',
    page: 'checkout/SandboxCard',
    title: phrase('Sandbox payment'),
    middleware: ['auth'],
  },
  {
    ...paying,
    path: '/upgrade/gift',
    page: 'checkout/PlanGift',
    title: phrase('Give a plan'),
    middleware: ['auth'],
  },
  {
    ...paying,
    path: '/claim/:token',
    page: 'checkout/Claim',
    title: phrase('Claim your ticket'),
    transient: true,
  },
  { ...own, path: '/my-purchases/gifts', page: 'checkout/Gifts', title: phrase('Gifts') },
  {
    ...own,
    path: '/redeemcode',
    page: 'checkout/Redeem',
    title: phrase('Redeem a code'),
    accountOnly: true,
  },
  {
    ...own,
    path: '/transactions',
    page: 'checkout/Transactions',
    title: phrase('My Transactions'),
  },
  {
    ...own,
    path: '/my-purchases/:shelf?',
    page: 'checkout/MyPurchases',
    title: phrase('My Purchases'),
  },
];
