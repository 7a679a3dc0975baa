export { checklistModule } from './checklist';
export { doctor } from './doctor';
