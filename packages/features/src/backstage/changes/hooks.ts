import { useSelector } from 'react-redux';
import type { Action } from 'redux';
import { useSubmission, type FormBinding } from '../../runtime/forms';
import { useSend, type AnyFeature, type Send } from '../../runtime/store';
import type { Edit } from './steps';
import { workingFeature } from './working';

/** The names of the changes that are under way, and a way to ask this feature for another. */
export function useWorking(feature: AnyFeature): [string[], Send] {
  return [useSelector(workingFeature.select), useSend(feature)];
}

/** `useForm`, for a form that saves over something stored. */
export function useEditForm<Values>(
  feature: AnyFeature,
  name: string,
  toAction: (edit: Edit<Values>) => Action,
): FormBinding<Values> {
  const send = useSend(feature);
  return {
    submission: useSubmission(name),
    onSubmit: (values) => send(toAction({ values })),
    onEdit: (values, startedFrom) => send(toAction({ values, startedFrom })),
  };
}
