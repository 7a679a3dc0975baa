import { afterAll, expect, jest, test } from '@jest/globals';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { createFolderStorage } from './folderStorage';
import { withPopularFiles } from './popular';

const folder = mkdtempSync(join(tmpdir(), 'houselights-test-'));
afterAll(() => rmSync(folder, { recursive: true }));

/** Room for eight files of 1,000 bytes. */
function openFiles(maxBytes = 16_000) {
  const store = createFolderStorage(folder);
  const open = jest.spyOn(store, 'open');
  return { open, files: withPopularFiles(store, maxBytes) };
}

test('a file is read once for all who ask, until it is replaced or removed', async () => {
  const { open, files } = openFiles();
  await files.put('a/1.m4s', 'first');
  const loans = await Promise.all([1, 2, 3].map(() => files.borrow('a/1.m4s')));
  loans.push(await files.borrow('a/1.m4s'));
  expect(loans.map(({ bytes }) => String(bytes))).toEqual(Array(4).fill('first'));
  expect(open).toHaveBeenCalledTimes(1);
  await files.put('a/1.m4s', 'second');
  expect(String((await files.borrow('a/1.m4s')).bytes)).toBe('second');
  await files.remove('a');
  expect(await files.borrow('a/1.m4s')).toBeNull();
});

test('viewers who never finish cannot hold more than the room', async () => {
  const { files } = openFiles();
  const loans = [];
  for (let index = 0; index < 9; index++) {
    await files.put(`b/${index}.m4s`, Buffer.alloc(1000));
    loans.push(await files.borrow(`b/${index}.m4s`));
  }
  expect(loans.map(Boolean)).toEqual([...Array(8).fill(true), false]);
  loans[0].giveBack();
  expect(await files.borrow('b/8.m4s')).not.toBeNull();
});

test('a large file is left to be streamed, as is every file when there is no room', async () => {
  const { files } = openFiles();
  await files.put('c/large.m4s', Buffer.alloc(1001));
  await files.put('c/small.m4s', 'small');
  expect(await files.borrow('c/large.m4s')).toBeNull();
  expect(await openFiles(0).files.borrow('c/small.m4s')).toBeNull();
});
