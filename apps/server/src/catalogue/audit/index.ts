export { itemAct } from './acts';
export { readEntries } from './reading';
export { audited, describeAct, recordCommand, type Act } from './recording';
export { auditModule } from './routes';
