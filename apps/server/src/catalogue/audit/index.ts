export { itemAct } from './acts';
export { audited, describeAct } from './recording';
export { auditModule } from './routes';
