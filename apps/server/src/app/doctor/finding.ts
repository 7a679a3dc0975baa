import type { CheckFinding } from '@houselights/contracts/checklist';
import type { Config } from '../../platform/platform';

export type Finding = Omit<CheckFinding, 'name'>;

export interface Check {
  name: string;
  run(config: Config): Promise<Finding>;
  /** What to do when `run` throws. */
  mend: string;
}

export const PATIENCE_MS = 15_000;

export const ok = (text: string): Finding => ({ state: 'ok', text });
export const off = (text: string): Finding => ({ state: 'off', text });
export const warn = (text: string): Finding => ({ state: 'warn', text });
export const fail = (text: string): Finding => ({ state: 'fail', text });
