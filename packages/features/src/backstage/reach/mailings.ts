import type { Answer } from '@houselights/contracts/answers';
import type { Loadable } from '@houselights/contracts/api';
import { isolate, t } from '@houselights/contracts/i18n';
import type {
  Mailing,
  MailingAudience,
  Mailings,
  MailingValues,
} from '@houselights/contracts/mailings';
import type { Paged } from '@houselights/contracts/studio';
import { createAction } from '@reduxjs/toolkit';
import { useState } from 'react';
import { put } from 'typed-redux-saga';
import { draftDropped, useDraft } from '../../accounts/drafts';
import { useForm, type FormBinding } from '../../runtime/forms';
import { request } from '../../runtime/store';
import { useFollowing, usePaged } from '../backstage';
import { announce, defineChanges, takeForm, takePress, useWorking } from '../changes';

interface Letter {
  url: string;
  values: MailingValues;
}

const sendAsked = createAction<Letter>('mailings/sendAsked');
const testAsked = createAction<Letter>('mailings/testAsked');

function* send({ url, values }: Letter): Generator {
  const { data } = yield* request<Answer<'mailingSent'>>({ method: 'POST', url, data: values });
  yield* put(draftDropped(url));
  yield* announce(
    data.repeated
      ? t('This was sent already, so nobody gets it again.')
      : t(
          '{count, plural, one {It is on its way to # person.} other {It is on its way to # people.}}',
          { count: data.recipients },
        ),
  );
}

function* test({ url, values }: Letter): Generator {
  const { data } = yield* request<Answer<'mailingTested'>>({
    method: 'POST',
    url: `${url}/test`,
    data: values,
  });
  yield* announce(t('A test is on its way to {email}.', { email: isolate(data.email) }));
}

const mailingsFeature = defineChanges('mailings', function* () {
  yield* takeForm(sendAsked, send);
  yield* takePress(testAsked, test, () => testAsked.type);
});

interface Writing {
  showId?: string;
  audience: Loadable<MailingAudience>;
  records: Paged<Mailing>;
  composer: FormBinding<MailingValues> & { testing: boolean; onTest(values: MailingValues): void };
}

/** To a show's ticket holders or, with no show, to the newsletter list. */
export function useMailings(showId?: string): Writing {
  const url = showId
    ? `/api/studio/shows/${encodeURIComponent(showId)}/mailings`
    : '/api/admin/mailings';
  const [working, dispatch] = useWorking(mailingsFeature);
  const records = usePaged<Mailing>(url);
  const list = records.list as Loadable<Mailings>;
  // Kept while another page is read, so that the form stays.
  const [known, setKnown] = useState<Loadable<Mailings> | null>(null);
  if (list.status === 'ready' && list !== known) setKnown(list);
  const isSending = list.status === 'ready' && list.data.data.some(({ waiting }) => waiting > 0);
  useFollowing(isSending ? records.address : null);
  return {
    showId,
    audience: known ?? list,
    records,
    composer: {
      ...useForm(mailingsFeature, sendAsked.type, (values: MailingValues) =>
        sendAsked({ url, values }),
      ),
      draft: useDraft(url),
      testing: working.includes(testAsked.type),
      onTest: (values) => dispatch(testAsked({ url, values })),
    },
  };
}
