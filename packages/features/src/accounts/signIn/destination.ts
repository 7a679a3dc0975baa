import type { Destination } from '@houselights/contracts/signIn';
import { navigationFeature } from '../../runtime/navigation';
import { useData } from '../../runtime/resources';
import { useFeature } from '../../runtime/store';

const LISTS: Record<string, string> = {
  program: 'programs',
  video: 'videos',
  channel: 'channels',
  venue: 'venues',
  venues: 'venues',
  clothes: 'clothes',
  'clothes-purchase': 'clothes',
  pass: 'offers',
};

/** The call that describes what a page is about, if that is something for sale or to watch. */
export function callAbout(address: string | null | undefined): string | null {
  const [, page = '', id] = /^\/([a-z-]+)\/([0-9a-f-]{36})(?:[/?#]|$)/.exec(address ?? '') ?? [];
  return Object.hasOwn(LISTS, page) ? `/api/${LISTS[page]}/${id}` : null;
}

/** What a login will lead back to. Null while that is unknown, or nothing in particular. */
export function useDestination(): Destination | null {
  const [{ lastAuthUrl }] = useFeature(navigationFeature);
  const { value } = useData<Partial<Destination> & { name?: string }>(callAbout(lastAuthUrl));
  if (value.status !== 'ready') return null;
  const { name, title = name, startsAt } = value.data;
  return title ? { title, startsAt } : null;
}
