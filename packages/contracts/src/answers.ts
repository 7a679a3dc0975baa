import * as answers from './answers/all';
import type { TypeOf } from './answers/kit';

/** The schema of each call's JSON answer. Browser code takes only `Answer`, so that it loads no yup. */
export { answers };
export { faultsOf, metaOf, type Exactly } from './answers/kit';
export { refusal } from './answers/refusal';

/** The type of one of `answers`, such as `Answer<'order'>`. */
export type Answer<Name extends keyof typeof answers> = TypeOf<(typeof answers)[Name]>;

type WithData = {
  [Name in keyof typeof answers]: Answer<Name> extends { data: unknown } ? Name : never;
}[keyof typeof answers];

/** The `data` of an answer. */
export type AnswerData<Name extends WithData> = Answer<Name> extends { data: infer T } ? T : never;

/** One row of an answer whose `data` is a list. */
export type AnswerRow<Name extends WithData> = AnswerData<Name> extends (infer T)[] ? T : never;
