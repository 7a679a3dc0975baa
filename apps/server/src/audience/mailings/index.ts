export { mailingsModule } from './routes';
export { mailings } from './tables';
