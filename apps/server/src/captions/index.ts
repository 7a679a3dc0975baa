export { captionsModule } from './routes';
export { listCaptions, readCaptions, setCaptions } from './service';
export { toWebVtt } from './toWebVtt';
