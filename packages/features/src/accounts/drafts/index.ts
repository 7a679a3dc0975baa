export { draftChanged, draftDropped, draftsFeature, readDraft, useDraft } from './drafts';
