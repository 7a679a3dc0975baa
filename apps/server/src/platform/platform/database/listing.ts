import { ilike, or, type Column, type SQL } from 'drizzle-orm';

/** A condition: one of the columns holds the words, in any case. No words is no condition. */
export function containing(words: string, ...columns: Column[]): SQL | undefined {
  const pattern = `%${words.replace(/[\\%_]/g, '\\$&')}%`;
  return words ? or(...columns.map((column) => ilike(column, pattern))) : undefined;
}

export const offsetOf = ({ page, limit }: { page: number; limit: number }): number =>
  (page - 1) * limit;
