export { slicesOf } from './packager';
export { ingestModule } from './routes';
