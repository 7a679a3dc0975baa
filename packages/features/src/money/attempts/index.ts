export { attemptsFeature, isInDoubt, moveMoney } from './sagas';
