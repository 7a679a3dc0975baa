export { supportModule } from './module';
export { requireMayHelp, toPerson } from './person';
export { setRole } from './roles';
export { changeOrder } from './orders';
