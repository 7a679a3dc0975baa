export { attemptsModule } from './routes';
export { calledOff, MAX_KEY_LENGTH, keyOf, markMade, requireKey, type Attempt } from './service';
