export { attemptsModule } from './routes';
export { keyOf, markMade, requireKey } from './service';
