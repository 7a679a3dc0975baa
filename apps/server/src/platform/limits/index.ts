export { createLimits, CROWD, type Limit, type Limits } from './service';
