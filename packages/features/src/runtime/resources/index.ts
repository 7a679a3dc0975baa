export { useData, usePages, useResource, type Data, type Resource } from './hooks';
export { resourceLoaded, pagesAsked, resourcesChanged, resourcesFeature } from './resources';
