export const CHECKLIST_STEPS = [
  'server',
  'mail',
  'payments',
  'brand',
  'legal',
  'publish',
  'price',
  'sale',
] as const;
export type ChecklistStepId = (typeof CHECKLIST_STEPS)[number];

export const FINDING_STATES = ['ok', 'off', 'warn', 'fail'] as const;

/** One line of what `houselights doctor` prints, which is in English. */
export interface CheckFinding {
  name: string;
  /** `off` is something optional that is not set up. */
  state: (typeof FINDING_STATES)[number];
  text: string;
}

export interface ChecklistStep {
  id: ChecklistStepId;
  done: boolean;
  /** What was found, for a step that the server's settings decide. */
  findings: CheckFinding[];
}

/** The steps that are taken in the console. */
export interface Progress {
  steps: ChecklistStep[];
  /** Whether the overview shows the checklist: until the first sale, unless an admin hides it. */
  onOverview: boolean;
}
