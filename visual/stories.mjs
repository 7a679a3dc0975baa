/** The stories in Storybook's own index. One that `leads` is the first of its component. */
export async function listStories(url) {
  const answer = await fetch(`${url}/index.json`).catch(() => null);
  if (!answer?.ok) throw new Error(`No Storybook answers at ${url}.`);
  const { entries } = await answer.json();
  return Object.values(entries)
    .filter((entry) => entry.type === 'story')
    .map((story, at, all) => ({ ...story, leads: all[at - 1]?.title !== story.title }));
}

/** Whether any filter is part of the story's id, title or file. No filter matches every story. */
export function matches(story, filters) {
  const names = `${story.id} ${story.title} ${story.importPath}`.toLowerCase();
  return filters.length === 0 || filters.some((filter) => names.includes(filter.toLowerCase()));
}
