export { passwordChangedMail } from './passwords';
export { signInModule } from './routes';
