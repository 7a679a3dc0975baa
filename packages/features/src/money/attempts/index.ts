export { attemptsFeature, moveMoney, type Line } from './sagas';
