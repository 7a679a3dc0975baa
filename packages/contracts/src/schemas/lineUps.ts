import { array, boolean, object, string, type ObjectSchema } from 'yup';
import type { DecisionValues } from '../console';
import { t } from '../i18n';
import { MOST_IN_LINE_UP, MOST_PARTS, type LineUpPlace } from '../lineUps';
import { plainDigits } from '../numerals';
import { decisionSchema } from './console';
import { count, email, FIELD_MAXIMUMS, text } from './fields';
import { artistSchema } from './hosting';

export interface LineUpValues {
  places: { starId: string; parts: string }[];
  shared: boolean;
}

/** Not a number unless it is digits alone. */
export function partsOf(typed: string): number {
  const digits = plainDigits(typed).trim();
  return /^\d+$/.test(digits) ? Number(digits) : NaN;
}

export const placesOf = ({ places }: LineUpValues): LineUpPlace[] =>
  places.map(({ starId, parts }) => ({ starId, parts: partsOf(parts) }));

export const typedPlaces = (places: LineUpPlace[]): LineUpValues['places'] =>
  places.map(({ starId, parts }) => ({ starId, parts: String(parts) }));

export function lineUpProblem(places: LineUpPlace[]): string | null {
  if (places.length > MOST_IN_LINE_UP)
    return t('A line-up has {most} stars at most.', { most: MOST_IN_LINE_UP });
  if (new Set(places.map(({ starId }) => starId)).size < places.length)
    return t('A star can be in a line-up only once.');
  return places.every(({ parts }) => Number.isInteger(parts) && parts >= 1 && parts <= MOST_PARTS)
    ? null
    : t('Give each star a whole number of parts, from 1 to {most, number}.', { most: MOST_PARTS });
}

export function lineUpSchema(): ObjectSchema<LineUpValues> {
  return object({
    places: array(object({ starId: string().required(), parts: string().default('') }))
      .required()
      .test('places', (places, { createError }) => {
        const message = lineUpProblem(placesOf({ places, shared: false }));
        return !message || createError({ message });
      }),
    shared: boolean().required(),
  });
}

export interface PercentValues {
  percent: string;
}

export function percentSchema(optional = false): ObjectSchema<PercentValues> {
  return object({ percent: count(() => t('Percentage'), { min: 0, max: 100, optional }) });
}

export interface ArtistInvitationValues extends DecisionValues {
  email: string;
  /** A star that has no account; empty to make one called `title`. */
  starId: string;
  title: string;
}

export function artistInvitationSchema(): ObjectSchema<ArtistInvitationValues> {
  const title = { label: () => t('Stage name'), max: FIELD_MAXIMUMS.name };
  return decisionSchema().shape({
    email: email(),
    starId: string().max(36).default(''),
    title: text({ ...title, required: false }).when('starId', ([starId], rule) =>
      starId ? rule : text(title),
    ),
  });
}

export const acceptanceSchema = (): ObjectSchema<{ rights: boolean }> =>
  artistSchema().pick(['rights']);
