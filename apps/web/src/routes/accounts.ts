import { phrase } from '@houselights/contracts/i18n';
import { PROMOTIONS, type PageRoute } from './PageRoute';

const step = { layout: 'empty', transient: true } as const;
const task = { layout: 'default', hide: PROMOTIONS } as const;
const myAccount = { ...task, title: phrase('My Account'), middleware: ['auth'], accountOnly: true };

export const accountRoutes: PageRoute[] = [
  {
    ...step,
    path: '/login/user-welcome-page',
    page: 'accounts/Welcome',
    title: phrase('Check your inbox'),
  },
  { ...step, path: '/login/by-mail', page: 'accounts/MailLogin', title: phrase('Log in') },
  { ...step, path: '/login/:token?/:email?', page: 'accounts/Login', title: phrase('Log in') },
  { ...step, path: '/signup', page: 'accounts/SignUp', title: phrase('Sign up') },
  {
    ...step,
    path: '/forgot-password',
    page: 'accounts/ForgotPassword',
    title: phrase('Forgot password'),
  },
  {
    ...step,
    path: '/ressetpassword/:email?/:token?',
    page: 'accounts/ResetPassword',
    title: phrase('Reset password'),
  },
  {
    ...step,
    path: '/reset-password/:email?/:token?',
    page: 'accounts/ResetPassword',
    title: phrase('Reset password'),
  },
  {
    ...step,
    path: '/user-interests',
    page: 'accounts/Interests',
    title: phrase('Your interests'),
    accountOnly: true,
    middleware: ['auth'],
  },
  { ...step, path: '/tv', page: 'accounts/TvCode', title: phrase('Connect this device') },
  {
    ...task,
    path: '/update-user-info',
    page: 'accounts/UpdateUserInfo',
    title: phrase('Your details'),
    transient: true,
  },
  { ...task, path: '/inbox', page: 'accounts/Inbox', title: phrase('Demo inbox'), transient: true },
  {
    ...task,
    path: '/check-qr',
    page: 'accounts/CheckQr',
    title: phrase('Connect a device'),
    middleware: ['auth'],
  },
  { ...myAccount, path: '/user/user-info', page: 'accounts/UserInfo' },
  { ...myAccount, path: '/user/billing-info', page: 'accounts/BillingInfo' },
  {
    ...myAccount,
    path: '/user/wallet-info',
    page: 'wallet/WalletInfo',
    name: 'user-wallet-info',
    needsTokens: true,
  },
  { ...myAccount, path: '/user/2fa', page: 'accounts/TwoFactor' },
  { ...myAccount, path: '/user/notifications', page: 'accounts/NotificationChoices' },
  {
    ...task,
    path: '/notifications',
    page: 'accounts/Notifications',
    title: phrase('Notifications'),
    middleware: ['auth'],
  },
  {
    layout: 'minimal',
    transient: true,
    path: '/unsubscribe/:token',
    page: 'accounts/Unsubscribe',
    title: phrase('Unsubscribe'),
  },
];
