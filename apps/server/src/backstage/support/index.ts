export { supportModule } from './module';
export { requireMayHelp, toPerson } from './person';
export { setRole } from './roles';
export { actOnOrder, getOrder } from './orders';
