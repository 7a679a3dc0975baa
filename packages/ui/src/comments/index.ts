export { CommentComposer, type CommentComposerProps } from './CommentComposer/CommentComposer';
export { CommentThread, type CommentThreadProps } from './CommentThread/CommentThread';
