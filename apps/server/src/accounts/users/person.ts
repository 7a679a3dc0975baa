/** The birth date and sex, as requests give them and as they are stored. */
import type { GenderAnswer } from '@houselights/contracts/accounts';
import * as field from '@houselights/contracts/schemas/fields';
import type { Site } from '@houselights/contracts/site';
import type { NumberSchema, StringSchema } from 'yup';
import { timestampToDate } from '@houselights/contracts/schemas/typed';
import type { UserRow } from './tables';

/** What the site does not ask for may be left out. */
export function personFields({ unasked }: Pick<Site, 'unasked'>): {
  birthDate: NumberSchema<number | undefined>;
  gender: StringSchema<GenderAnswer | undefined>;
} {
  const [birthDate, gender] = [field.birthTimestamp(), field.gender()];
  return {
    birthDate: unasked?.includes('birthDate') ? birthDate.optional() : birthDate,
    gender: unasked?.includes('gender') ? gender.optional() : gender,
  };
}

export const storedPerson = ({
  birthDate,
  gender,
}: {
  birthDate?: number | undefined;
  gender?: GenderAnswer | undefined;
}): Partial<Pick<UserRow, 'birthDate' | 'gender'>> => ({
  birthDate: birthDate === undefined ? undefined : timestampToDate(birthDate),
  gender: gender === 'undisclosed' ? null : gender,
});
