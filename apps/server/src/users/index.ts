export { users } from './tables';
