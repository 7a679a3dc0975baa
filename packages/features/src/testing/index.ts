export { createFakeArea, createFakeBrowser } from './fakeBrowser';
export { answer, refusal, refusalFor, unreachable, type SeenCall } from './fakeServer';
export { startTab, type Tab } from './startTab';
export { testUser } from './testUser';
export { behindCode, codeRefusal, sessionStarted } from './logins';
export { createFakeSockets } from './fakeSockets';
