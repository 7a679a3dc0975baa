export type { ServerModule } from './module';
export { openApiDocument } from './openapi';
export { refuse, Refused } from './refusals';
export { registerRoutes } from './register';
export { route, type Authenticate, type Caller, type Route } from './route';
export { idField, idParams, pageQuery, wholeNumber, type Paging } from './schemas';
export { createHttpServer } from './server';
