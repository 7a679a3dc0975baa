import {
  CHECKLIST_STEPS,
  FINDING_STATES,
  type CheckFinding,
  type ChecklistStep,
  type Progress,
} from '../checklist';
import { choice, data, flag, list, model, text } from './kit';

const steps = list(
  model<ChecklistStep>('ChecklistStep', {
    id: choice(...CHECKLIST_STEPS),
    done: flag,
    findings: list(
      model<CheckFinding>('CheckFinding', { name: text, state: choice(...FINDING_STATES), text }),
    ),
  }),
);

export const checklist = data(model<Progress>('Progress', { steps, onOverview: flag }));
export const checks = data(steps);
