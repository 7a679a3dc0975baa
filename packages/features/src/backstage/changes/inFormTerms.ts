import type { Submission } from '@houselights/contracts/api';

/**
 * For a form whose call takes numbers where it has typed text. `names` gives the form's fields for
 * each of the call's that is named otherwise, and `valuesOf` turns what is stored into the form's values.
 */
export function inFormTerms(
  submission: Submission,
  names: Record<string, string[]>,
  valuesOf: (current: Record<string, unknown>) => object,
): Submission {
  if (submission.status !== 'failed') return submission;
  const { fields, current } = submission;
  const renamed = (name: string): string[] => names[name] ?? [name];
  const changed = Object.keys(current ?? {}).flatMap(renamed);
  return {
    ...submission,
    ...(fields && {
      fields: Object.fromEntries(
        Object.entries(fields).flatMap(([name, said]) => renamed(name).map((to) => [to, said])),
      ),
    }),
    ...(current && {
      current: Object.fromEntries(
        Object.entries(valuesOf(current)).filter(([name]) => changed.includes(name)),
      ),
    }),
  };
}
