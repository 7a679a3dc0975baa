export { statementLinks } from './reading';
export { invoicesModule } from './routes';
