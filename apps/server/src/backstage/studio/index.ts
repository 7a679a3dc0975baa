export { createSiteDraft } from './editing';
export { takeDown } from './publishing';
export { pathsOf } from './reading';
export { studioModule } from './routes';
