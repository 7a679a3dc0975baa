export { addEntry } from './entries';
export { roomsModeratedBy, standingOf } from './members';
export { chatModule } from './routes';
export type { TipServices } from './tips';
