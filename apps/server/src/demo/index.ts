export { demoId, seedDemo, type SeedStep } from './seed';
export { setUpDemo } from './setUp';
