import type { StrictArgTypes } from 'storybook/internal/types';

/** What the build knows of a component, whose name the minifier would otherwise lose. */
export interface Origin {
  name: string;
  /** What to import it from. Absent for a part that the package does not export. */
  from?: string;
  isDefault?: boolean;
  /** Its source, from the root of the repository. Only ours have one. */
  file?: string;
  description?: string;
  argTypes?: StrictArgTypes;
  /** The fields that each `Pick` among its props takes. A fixture holds more, which TypeScript would refuse. */
  picks?: Record<string, string[]>;
}

declare global {
  /** Filled by lines that `describeComponents` adds to each module. */
  var componentOrigins: Map<unknown, Origin> | undefined;
}

export function originOf(component: unknown): Origin | undefined {
  return globalThis.componentOrigins?.get(component);
}

/** Where Storybook serves a component's source. As `.txt`, any host shows it instead of saving it. */
export function sourcePath(file: string): string {
  return `source/${file}.txt`;
}
