export { acceptsBrotli, acceptsGzip, shareAnswer } from './busyAnswers';
export { changedMeanwhile, compareEdit, editFields, mergeEdit, takeTurns } from './edits';
export { closeGently, explainListenFailure, listen } from './listening';
export type { ServerModule } from './module';
export { networkOf } from './network';
export { openApiDocument } from './openapi';
export { takeCrowdLoad } from './pacing';
export { fromLibrary, refuse, Refused } from './refusals';
export { registerRoutes } from './register';
export {
  NO_BODY,
  route,
  type Authenticate,
  type Caller,
  type QuickAnswer,
  type Route,
} from './route';
export { idField, idParams, pageQuery, searchQuery, wholeNumber, type Paging } from './schemas';
export { createHttpServer, routeOf } from './server';
export { closeWith, socketRoute, type Socket } from './sockets';
export { openedTo } from './standingIn';
export { validate } from './validate';
