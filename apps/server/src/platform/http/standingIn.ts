import type { StaffRole } from '@houselights/contracts/staff';
import type { Route } from './route';

/**
 * Opens a call to a role, whose holder has an admin's reach inside that call alone. So the checks
 * that it shares with calls about money need not know the role.
 */
export const openedTo =
  (role: StaffRole) =>
  (route: Route): Route => ({
    ...route,
    staff: [role],
    handler(call) {
      const { caller } = call;
      if (!caller?.staff?.includes(role) || caller.role === 'admin') return route.handler(call);
      return route.handler({ ...call, caller: { ...caller, role: 'admin', standsIn: true } });
    },
  });
