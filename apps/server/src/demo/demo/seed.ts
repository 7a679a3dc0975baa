import { createHash } from 'node:crypto';
import type { Platform, Tx } from '../../platform/platform';
import { demoSteps } from './tables';

export type SeedWrite = (tx: Tx) => Promise<void>;

export interface SeedStep {
  /** A step runs once under its name, so a site that is already seeded gains a new one. */
  name: string;
  /** Runs at every start instead. */
  repeats?: boolean;
  /** Does the slow part and gives the writing, or null to be tried again at the next start. */
  prepare(): Promise<SeedWrite | null> | SeedWrite | null;
}

/** The same id on every site, such as `demoId('user', 'viewer')` or `demoId('video', title)`. */
export function demoId(kind: string, name: string): string {
  const hex = createHash('sha256').update(`${kind}:${name}`).digest('hex');
  return hex.replace(/^(.{8})(.{4}).(.{3}).(.{3})(.{12}).*/, '$1-$2-4$3-8$4-$5');
}

export const daysFrom = (now: Date, days: number): Date =>
  new Date(now.getTime() + days * 86_400_000);

/** Runs the steps that are not done. Each commits with its mark, so a start that is cut off resumes. */
export async function seedDemo(
  { config, db }: Platform,
  steps: SeedStep[],
  report: (line: string) => void,
): Promise<void> {
  if (config.mode !== 'demo') return;
  const done = new Set((await db.select().from(demoSteps)).map(({ name }) => name));
  for (const step of steps.filter(({ name, repeats }) => repeats || !done.has(name))) {
    const write = await step.prepare();
    if (!write) continue;
    await db.transaction(async (tx) => {
      const marked = await tx
        .insert(demoSteps)
        .values({ name: step.name })
        .onConflictDoNothing()
        .returning();
      if (marked.length > 0 || step.repeats) await write(tx);
    });
    if (!step.repeats) report(`Made the demo’s ${step.name}.`);
  }
}
