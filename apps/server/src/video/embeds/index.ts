export { allowedOrigins, isEmbeddingOn, setOrigins } from './origins';
export { embedsModule } from './routes';
