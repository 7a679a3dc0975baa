import { expect, test } from '@jest/globals';
import { readList } from './readList';

const GUESTS = [
  { name: 'Ada Quill', email: 'ada@example.test' },
  { name: 'Jürgen Weiß', email: 'jw@example.test' },
];
const read = (text) => readList(text.split('\n'));

test.each([
  'Name,Email\nAda Quill,ada@example.test\nJürgen Weiß,jw@example.test',
  'sep=;\nGuest list, night one;;\n\nE-Mail;Name;Firma\nada@example.test;Ada Quill;Quill, Inc.\n;;\njw@example.test; Jürgen  Weiß ;\n',
  '#\tFirst name\tLast name\tCompany name\tEmail\tInvited by\n1\tAda\tQuill\tQ\tada@example.test\tbo@example.test\n2\tJürgen\tWeiß\t\tjw@example.test\t',
  '"Ada\nQuill"|"ada@example.test"\n"Jürgen Weiß"|"mailto:jw@example.test"',
  'Ada,Quill,ada@example.test,VIP\nJürgen,Weiß,jw@example.test,Press',
  'Ada Quill <ada@example.test>, "Jürgen Weiß" <jw@example.test>',
  'Ada Quill ada@example.test\nJürgen Weiß - jw@example.test',
])('the same guests come of %j', (text) => expect(read(text).guests).toEqual(GUESTS));

test('a line with no usable address is named, and never guessed at', () => {
  expect(
    read(
      'Name,Email\nAda Quill,ada@example.test\n\nMei,mei@example\nBo,bo lind@example.test\n"Kofi',
    ),
  ).toEqual({
    guests: [GUESTS[0]],
    skipped: [
      { line: 4, text: 'Mei, mei@example' },
      { line: 5, text: 'Bo, bo lind@example.test' },
      { line: 6, text: '"Kofi' },
    ],
  });
});

test('a list past the limits is refused', () => {
  expect(() => read('a\n'.repeat(5001))).toThrow('at most 5,000 lines');
  expect(() => read(`a\n${'b'.repeat(4001)}`)).toThrow('Line 2 is too long');
});
