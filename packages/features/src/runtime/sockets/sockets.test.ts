/** @jest-environment jsdom */
import { expect, jest, test } from '@jest/globals';
import { openSocket } from './sockets';

test('a refusal too long for the reason of a close is heard whole, and as no message', () => {
  const socket = new EventTarget();
  jest.spyOn(globalThis, 'WebSocket').mockImplementation(() => socket);
  const heard = [];
  openSocket('/socket', 'token').listen((event) => heard.push(event));
  for (const data of ['{"seen":1}', '{"refusal":"Full. Try later."}'])
    socket.dispatchEvent(new MessageEvent('message', { data }));
  socket.dispatchEvent(new CloseEvent('close', { code: 4409, reason: 'Full. T' }));
  expect(heard).toEqual([
    { type: 'message', data: { seen: 1 } },
    { type: 'closed', refusal: 'Full. Try later.' },
  ]);
});
