export { healthModule } from './routes';
export { healthOf, keepSample, SAMPLE_EVERY_S, type Reading } from './samples';
export { healthSamples } from './tables';
