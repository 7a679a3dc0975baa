export { seedDemo, type SeedStep } from './seed';
export { setUpDemo } from './setUp';
export { setUpDemoMoney } from './steps/money';
export { PRODUCTION_DATA, settleMode } from './retire';
