import type { Answer } from '@houselights/contracts/answers';
import type { Loadable, Submission } from '@houselights/contracts/api';
import { mayHost, type HostedEvent } from '@houselights/contracts/live';
import type { Image } from '@houselights/contracts/media';
import type { EventValues } from '@houselights/contracts/schemas/hosting';
import type { Site } from '@houselights/contracts/site';
import { useEffect, useState } from 'react';
import { useForm, useSubmission, type FormBinding } from '../../runtime/forms';
import { useResource } from '../../runtime/resources';
import { useDraft } from '../../accounts/drafts';
import { useUser } from '../../accounts/session';
import { useFeature } from '../../runtime/store';
import {
  cancellationConfirmed,
  draftName,
  eventAddress,
  showSubmitted,
  hostingFeature,
  posterChosen,
} from './sagas';

export interface EventForm extends FormBinding<EventValues> {
  event: Loadable<EventValues | null>;
  /** Null until there is a saved event. */
  hosted: HostedEvent | null;
  mayHost: boolean;
  artwork: Image | null;
  artworkUpload: Submission;
  onRetry(): void;
  onArtworkChosen(file: Blob): void;
  onCancel(): void;
}

function usePreview(file: Blob | null): Image | null {
  const [image, setImage] = useState<Image | null>(null);
  useEffect(() => {
    if (!file) return;
    const url = URL.createObjectURL(file);
    setImage({ url, srcSet: '', width: 2, height: 3, color: 'transparent' });
    return () => URL.revokeObjectURL(url);
  }, [file]);
  return file && image;
}

/** The Host Event form: a new event, or the one with this id. */
export function useEventForm(
  id: string | undefined,
  site?: Pick<Site, 'hosting' | 'plans'>,
): EventForm {
  const [{ poster }, send] = useFeature(hostingFeature);
  const user = useUser();
  const { loadable, reload } = useResource<Answer<'hostedShow'>>(
    id && user ? eventAddress(encodeURIComponent(id)) : null,
  );
  const hosted = loadable.status === 'ready' ? loadable.data.data : null;
  const preview = usePreview(poster);
  return {
    ...useForm(hostingFeature, 'event', (values: EventValues) => showSubmitted({ id, values })),
    onEdit: (values, startedFrom) => send(showSubmitted({ id, values, startedFrom })),
    draft: useDraft(draftName(id)),
    hosted,
    event:
      loadable.status === 'ready' || (user && !id)
        ? { status: 'ready', data: hosted?.values ?? null }
        : loadable,
    // A host whose plan has lapsed still looks after the events that are announced.
    mayHost: Boolean(id) || !user || mayHost(user, Date.now(), site),
    artwork: hosted?.artwork ?? preview,
    artworkUpload: useSubmission('poster'),
    onRetry: reload,
    onArtworkChosen: (file) => send(posterChosen({ id, file })),
    onCancel: () => id && send(cancellationConfirmed(id)),
  };
}
