export {
  resourceLoaded,
  resourcesChanged,
  resourcesFeature,
  useResource,
  type Resource,
} from './resources';
