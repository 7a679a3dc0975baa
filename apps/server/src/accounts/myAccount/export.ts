import type { ServerModule } from '../../platform/http';

/** Everything that the site holds about someone, with a part from each module. */
export async function exportOf(
  modules: ServerModule[],
  userId: string,
  now: Date,
): Promise<{ exportedAt: string }> {
  const parts = { exportedAt: now.toISOString() };
  for (const module of modules) Object.assign(parts, await module.exportUserData?.(userId));
  return parts;
}
