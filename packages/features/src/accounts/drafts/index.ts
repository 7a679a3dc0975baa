export { draftDropped, draftsFeature, useDraft } from './drafts';
