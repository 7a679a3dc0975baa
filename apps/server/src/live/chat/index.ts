export { addEntry } from './entries';
export { roomsModeratedBy } from './members';
export { chatModule } from './routes';
export type { TipServices } from './tips';
