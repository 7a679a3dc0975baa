import { formsFeature } from '../../runtime/forms';
import { refusal, startTab } from '../../testing';
import { cancellationConfirmed, showSubmitted, hostingFeature, posterChosen } from './sagas';

const values = { title: 'Evening Set' };
let tab;
beforeEach(async () => {
  tab = await startTab([hostingFeature], { user: {} });
  tab.server.on('POST /event/create', { _id: 'show' });
});

test.each([
  [{ data: {} }, 'Your event is announced.'],
  [
    refusal(400, 400001, 'That is a PDF.'),
    'Your event is announced, but without its poster. That is a PDF.',
  ],
])(
  'a poster waits for its event, which stands whatever becomes of the poster',
  async (answer, toast) => {
    tab.server.on('PUT /api/events/show/artwork', answer);
    await tab.send(posterChosen({ file: new Blob(['poster']) }));
    tab.store.dispatch(showSubmitted({ values }));
    await tab.send(showSubmitted({ values }));
    expect(tab.server.calls('POST /event/create')).toMatchObject([
      { body: { ...values, isInstant: false } },
    ]);
    expect(tab.server.calls('PUT /api/events/show/artwork')).toHaveLength(1);
    expect([tab.toasts(), tab.visited]).toEqual([[toast], ['/program/show/play']]);
  },
);

test('a refused time is shown at its field, and the form stays', async () => {
  const fields = { time: 'The clocks skip 02:30.' };
  tab.server.on('PUT /api/events/show', refusal(400, 400001, fields.time, { details: { fields } }));
  await tab.send(showSubmitted({ id: 'show', values }));
  expect([tab.state(formsFeature).event, tab.visited]).toMatchObject([
    { status: 'failed', fields },
    [],
  ]);
});

test('cancelling leads to My Events only once it has worked', async () => {
  tab.server.on('POST /api/events/show/cancel', refusal(409, 409001, 'This event is over.'));
  await tab.send(cancellationConfirmed('show'));
  expect([tab.toasts(), tab.visited]).toEqual([['This event is over.'], []]);
  tab.server.on('POST /api/events/show/cancel', { data: {} });
  await tab.send(cancellationConfirmed('show'));
  expect(tab.visited).toEqual(['/my-faves/events']);
});
