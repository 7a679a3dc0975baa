export { createAppStore, type AppStore } from './createAppStore';
export { channelOf, request, service, submit } from './effects';
export { defineFeature, type AnyFeature, type Feature, type RootState } from './feature';
export type { KeyValueStorage, Navigation, Services, Subscribe } from './services';
export { useFeature, useSend, type Send } from './useFeature';
export { randomId } from './randomId';
