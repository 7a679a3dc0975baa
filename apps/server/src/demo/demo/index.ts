export { loopOnAir } from './loop';
export { payInThePast } from './pastOrders';
export { seedDemo, type SeedStep } from './seed';
export { setUpDemo } from './setUp';
export { lineUpSteps } from './steps/lineUps';
export { DEMO_CODE, setUpDemoMoney } from './steps/money';
export { PRODUCTION_DATA, settleMode } from './retire';
export { figuresStep } from './steps/figures';
export { demoPayouts } from './steps/payouts';
