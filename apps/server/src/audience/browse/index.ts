export { listQuery, RUNNING_ORDER } from './lists';
export { browseModule } from './routes';
export { listShelves } from './home';
export { describePicked, inOrderOf } from './picked';
export { shelfTitle } from './shelfTitle';
export { homeShelves, type ShelfRow } from './tables';
