export { invite } from './invitations';
export { artistsModule } from './routes';
export { starsNamed } from './stars';
export { artistInvitations } from './tables';
