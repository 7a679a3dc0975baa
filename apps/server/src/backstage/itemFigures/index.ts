export { itemFiguresModule } from './routes';
