import type { Guide } from './guidance';

export const commentsGuide: Guide = {
  'Comments/CommentComposer': {
    use: 'To write, answer or edit a comment in a thread of your own making.',
    avoid: 'CommentThread already places one. For other long text, use a TextField with `rows`.',
    do: 'Keep `draft` until the comment is saved, so that a failure loses nothing.',
    dont: 'Don’t cut the text off at the limit. It counts what is over, and lets the writer choose.',
    keyboard:
      'Enter starts a new line, and Ctrl+Enter or ⌘+Enter sends. Escape cancels a reply or an edit.',
    reader:
      'The label says whether it adds, answers or edits. Near the limit, the count is read out as it changes.',
  },
  'Comments/CommentThread': {
    use: 'Under an article, a post or a video, for its comments and their replies.',
    avoid: 'Not during a live show. Use Chat.',
    do: 'Ask with CommentDeleteModal in `onDelete`, and send a guest to log in from `onReply`.',
    dont: 'Don’t add a second composer. Its own moves to the comment that is answered or edited.',
    keyboard:
      'Reply and Edit move the focus into the composer. When that closes, the focus returns to the comment.',
    reader:
      'A region named “Comments”, with the count as its heading. Replies are a nested list, and Reply and Report name the author.',
  },
};
