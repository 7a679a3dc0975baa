export { readConfig, type Config } from './config';
export { instant } from './database/columns';
export { connect } from './database/connect';
export { watchGrowth } from './database/growth';
export { migrate, readMigrations } from './database/migrate';
export { containing, offsetOf } from './database/listing';
export { FolderInUse, lockDataFolder } from './database/lock';
export { LARGEST_PARTY, openParties, PARTIES_AT_ONCE, type JoinParty } from './database/parties';
export {
  anyOf,
  prepared,
  preparedInsert,
  preparedRows,
  preparedWrite,
  type Slots,
} from './database/prepared';
export { brokenConstraint, rowsOf } from './database/raw';
export { inShare, type Share } from './database/shares';
export type { Connection, Db, SqlClient, Tx } from './database/types';
export type { EventBus } from './events';
export { createGathering } from './gathering';
export { inUse } from './inUse';
export { createJobRunner, type JobRun, type Jobs, type Queue } from './jobs';
export {
  countFailedJobs,
  countJobs,
  createQueue,
  forgetJobs,
  isBacklogged,
  JOB_TABLE,
  listFailedJobs,
  retryFailedJob,
  WAITING_JOBS,
} from './jobTables';
export { createLine, type Line } from './lines';
export { createLog } from './log';
export { oneAtATime } from './oneAtATime';
export { forTheLog, Outage, outageOf, STORAGE_DOWN } from './outages';
export { packageRoot } from './packageRoot';
export {
  openPlatform,
  withShare,
  type OpenPlatform,
  type Platform,
  type PlatformOverrides,
} from './platform';
export { recordsOf } from './records';
export { keepSecret, openKeyRing, readSecret } from './secrets';
export { readSettings, setting, type Environment } from './settings';
export { StartupError } from './StartupError';
export { readTextFile } from './textFile';
