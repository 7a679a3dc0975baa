export { captionsModule } from './routes';
export { listCaptions, readCaptions, setCaptions } from './service';
export { decodeLines } from './decode';
