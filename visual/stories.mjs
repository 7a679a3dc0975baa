/** The stories in Storybook's own index. */
export async function listStories(url) {
  const answer = await fetch(`${url}/index.json`).catch(() => null);
  if (!answer?.ok) throw new Error(`No Storybook answers at ${url}.`);
  const { entries } = await answer.json();
  return Object.values(entries).filter((entry) => entry.type === 'story');
}

/** Whether any filter is part of the story's id, title or file. No filter matches every story. */
export function matches(story, filters) {
  const names = `${story.id} ${story.title} ${story.importPath}`.toLowerCase();
  return filters.length === 0 || filters.some((filter) => names.includes(filter.toLowerCase()));
}
