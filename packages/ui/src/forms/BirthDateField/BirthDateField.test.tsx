/** @jest-environment jsdom */
import { createVoice, speakWith } from '@houselights/contracts/i18n';
import { afterEach, expect, test } from '@jest/globals';
import { act, cleanup, fireEvent, render, screen } from '@testing-library/react';
import { Formik } from 'formik';
import { BirthDateField } from './BirthDateField';

function show(language: string): void {
  const spoken = createVoice(language);
  speakWith(() => spoken);
  render(
    <Formik initialValues={{ born: '' }} onSubmit={() => undefined}>
      {({ values }) => (
        <>
          <BirthDateField name="born" />
          <output>{values.born}</output>
        </>
      )}
    </Formik>,
  );
}

afterEach(() => {
  cleanup();
  speakWith(() => undefined);
});

test.each([
  ['en', ['Month', 'Day', 'Year'], 'March'],
  ['de', ['Day', 'Month', 'Year'], 'März'],
  ['ja', ['Year', 'Month', 'Day'], '3月'],
])('the parts and months follow %s', (language, order, march) => {
  show(language);
  expect(screen.getAllByLabelText(/./).map((part) => part.getAttribute('aria-label'))).toEqual(
    order,
  );
  expect(screen.getByRole<HTMLOptionElement>('option', { name: march }).value).toBe('03');
});

test('Arabic digits are understood', async () => {
  show('ar');
  for (const [label, value] of Object.entries({ Day: '٢٧', Month: '03', Year: '١٩٩٠' }))
    await act(async () => fireEvent.change(screen.getByLabelText(label), { target: { value } }));
  expect(screen.getByRole('status').textContent).toBe('1990-03-27');
});
