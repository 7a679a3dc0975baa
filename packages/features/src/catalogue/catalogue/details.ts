import type { AnswerData } from '@houselights/contracts/answers';
import {
  COLLECTIONS,
  type Detailed,
  type Item,
  type ItemKind,
  type ItemOf,
  type Star,
  type Venue,
} from '@houselights/contracts/catalogue';
import type { InformationPage } from '@houselights/contracts/pages';
import { itemPath } from '@houselights/contracts/paths';
import type { PageLink } from '@houselights/contracts/site';
import { CallFailed, type HttpClient } from '../../runtime/http';
import { readList, type List } from './lists';
import { Moved, oneOf, type Address, type Load } from '../../runtime/loading';

async function read<T>(http: HttpClient, ...parts: (string | undefined)[]): Promise<T> {
  // A browser would resolve a part of only dots, and so ask for another call.
  if (parts.some((part) => !part || /^\.+$/.test(part))) throw new CallFailed(404, undefined);
  const url = `/api/${parts.map((part = '') => encodeURIComponent(part)).join('/')}`;
  return (await http.request<{ data: T }>({ url })).data;
}

export function readItem<Kind extends ItemKind>(
  http: HttpClient,
  kind: Kind,
  id: string | undefined,
): Promise<Detailed<ItemOf<Kind>>> {
  return read<AnswerData<'detailedItem'> & ItemOf<Kind>>(http, COLLECTIONS[kind], id);
}

export interface ItemPage<Kind extends ItemKind> {
  subject: Detailed<ItemOf<Kind>>;
  related: Item[];
  /** A channel's videos, or a venue's events. */
  contents: List | null;
}

function readContents(
  http: HttpClient,
  kind: ItemKind,
  id: string | undefined,
): Promise<List> | null {
  if (kind === 'channel') return readList(http, 'video', { channelId: id });
  return kind === 'venue' ? readList(http, 'program', { venueId: id }) : null;
}

export const itemLoader =
  <Kind extends ItemKind>(kind: Kind): Load<ItemPage<Kind>> =>
  async (http, { params: { id, urlId } }) => {
    const [subject, related, contents] = await Promise.all([
      readItem(http, kind, id),
      read<AnswerData<'items'>>(http, 'items', id, 'related'),
      readContents(http, kind, id),
    ]);
    // A post has one address, under its own star.
    const { star } = subject as Item;
    if (urlId !== undefined && urlId.toLowerCase() !== (star?.urlId ?? 'stars')) {
      const formerly = await readItem(http, 'star', urlId);
      throw formerly._id === star?._id
        ? new Moved(itemPath(subject))
        : new CallFailed(404, undefined);
    }
    return { subject, related, contents };
  };

const STAR_TABS = ['videos', 'bio', 'gallery', 'posts'] as const;

export interface StarPage {
  subject: Detailed<Star>;
  tab: (typeof STAR_TABS)[number];
  list: List;
  shows: Item[];
}

export async function loadStar(http: HttpClient, { params }: Address): Promise<StarPage> {
  const tab = oneOf(STAR_TABS, params.tab ?? 'videos');
  const subject = await readItem(http, 'star', params.urlId);
  if (subject.urlId !== params.urlId?.toLowerCase())
    throw new Moved(params.tab ? `/${subject.urlId}/${tab}` : `/${subject.urlId}`);
  const theirs = { starId: subject._id };
  const [list, shows] = await Promise.all([
    readList(http, tab === 'posts' ? 'post' : 'video', theirs),
    readList(http, 'program', theirs),
  ]);
  return { subject, tab, list, shows: shows.first.data };
}

/** The page is whole without this, so a failure counts as no star. */
export async function loadJoin(http: HttpClient): Promise<{ movedStar: PageLink | null }> {
  return {
    movedStar: await read<AnswerData<'movedStar'>>(http, 'join', 'moved-star').catch(() => null),
  };
}

/** A standard page's slug is its whole path. */
export async function loadInformation(
  http: HttpClient,
  { params, path }: Address,
): Promise<{ subject: InformationPage }> {
  return {
    subject: await read<AnswerData<'informationPage'>>(
      http,
      'pages',
      params.slug ?? path.replaceAll('/', '').toLowerCase(),
    ),
  };
}

export interface MetaversePage {
  venue: Detailed<Venue> | null;
  events: Item[];
  venues: Item[];
}

const inMiami = ({ title, location }: Venue): boolean => /miami/i.test(`${title} ${location}`);

/** Stands in the most popular venue that is in Miami, or that is not; failing that, in any. */
export const metaverseLoader =
  (place: 'miami' | 'elsewhere'): Load<MetaversePage> =>
  async (http) => {
    const all = (await readList(http, 'venue', { sort: 'popular' })).first.data as Venue[];
    const chosen = all.find((venue) => inMiami(venue) === (place === 'miami')) ?? all[0];
    if (!chosen) return { venue: null, events: [], venues: [] };
    const [venue, events] = await Promise.all([
      readItem(http, 'venue', chosen._id),
      readList(http, 'program', { venueId: chosen._id }),
    ]);
    return { venue, events: events.first.data, venues: all.filter((other) => other !== chosen) };
  };
