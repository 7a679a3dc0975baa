export { attemptsFeature, moveMoney } from './sagas';
