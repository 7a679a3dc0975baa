export { assets } from './tables';
