export { startTestSite, type TestSite } from './site';
export { createTestUser, type TestUser } from './users';
export { createTestItem } from './items';
export { enableTwoFactor, mailedCode, mailedToken, mailTo, signUpBody } from './accounts';
export { startFacebookStandIn, startStandIn } from './standIn';
export { makeFootage, picture, tone } from './footage';
export { giveTokens } from './money';
export {
  buyTestTicket,
  createTestHost,
  showBody,
  eventually,
  openSocket,
  startingIn,
} from './live';
export { createBuyer, createGoods, createShow, pay, sweepCheckout, ticketsLeft } from './shop';
