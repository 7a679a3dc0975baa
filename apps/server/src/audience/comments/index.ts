export { commentsModule } from './routes';
export { insertComment } from './service';
export { comments } from './tables';
