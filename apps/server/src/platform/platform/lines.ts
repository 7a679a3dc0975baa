export interface LineTerms {
  atOnce: number;
  /** With this many waiting, the next is turned away with what `whenFull` gives. */
  mostWaiting: number;
  whenFull(): Error;
}

export interface Line {
  /** Waits for a turn, first come first served. Call what it gives to end the turn. */
  enter(who?: string): Promise<() => void>;
  /** Does `work` in a turn. */
  run<T>(work: () => Promise<T>, who?: string): Promise<T>;
}

/** Bounds how much of some work one process does at once. Each `who` has a line of their own. */
export function createLine({ atOnce, mostWaiting, whenFull }: LineTerms): Line {
  const lines = new Map<string, { served: number; waiting: (() => void)[] }>();

  async function enter(who = ''): Promise<() => void> {
    const line = lines.get(who) ?? { served: 0, waiting: [] };
    lines.set(who, line);
    if (line.served < atOnce) line.served++;
    else if (line.waiting.length >= mostWaiting) throw whenFull();
    else await new Promise<void>((begin) => line.waiting.push(begin));
    return () => {
      const next = line.waiting.shift();
      if (next) next();
      else if (--line.served === 0) lines.delete(who);
    };
  }

  return {
    enter,
    async run(work, who) {
      const leave = await enter(who);
      try {
        return await work();
      } finally {
        leave();
      }
    },
  };
}
