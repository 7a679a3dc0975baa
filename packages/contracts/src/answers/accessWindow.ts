import type { AccessWindow } from '../accessWindow';
import { instant, model, nullable, optional, whole } from './kit';

export const accessWindow = optional(
  model<AccessWindow>('AccessWindow', { hours: whole, endsAt: nullable(instant) }),
);
