export { audited, describeAct } from './recording';
export { auditModule } from './routes';
