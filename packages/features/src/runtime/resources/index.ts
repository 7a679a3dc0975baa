export { useData, usePages, useResource, type Data, type Resource } from './hooks';
export { resourceLoaded, resourcesChanged, resourcesFeature } from './resources';
