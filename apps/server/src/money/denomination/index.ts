export { denominationModule, withoutTokenCalls } from './module';
export { settleMoney } from './settle';
