import type { Application } from '../app/application';
import type { BackupRequest } from '../backup';
import type { Config, Connection } from '../../platform/platform';
import type { NewAdmin } from './createAdmin';
import type { RoleChange } from './staff';
import type { Verdict } from './verdict';

export interface SiteAccess {
  config: Config;
  connection: Connection;
  /** Migrates the database and builds every module. */
  open(): Promise<Application>;
}

/** The part of each command that needs the database. Inputs and results travel as JSON. */
export const TASKS = {
  reconcile: async ({ open }: SiteAccess, _none: null): Promise<Verdict> =>
    (await import('./verdict')).judge(await open()),
  createAdmin: async ({ open }: SiteAccess, admin: NewAdmin): Promise<string> =>
    (await import('./createAdmin')).createAdmin(await open(), admin),
  changeRole: async ({ open }: SiteAccess, change: RoleChange): Promise<string> =>
    (await import('./staff')).changeRole(await open(), change),
  listStaff: async ({ open }: SiteAccess, _none: null): Promise<string> =>
    (await import('./staff')).listStaff(await open()),
  backup: async (site: SiteAccess, request: BackupRequest): Promise<string> =>
    (await import('../backup')).backUp(site, request),
};
