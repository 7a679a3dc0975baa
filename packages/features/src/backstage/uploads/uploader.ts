import { Upload, type DetailedError } from 'tus-js-client';
import { CallFailed } from '../../runtime/http';

export type UploadEvent =
  | { kind: 'created'; url: string }
  | { kind: 'progress'; sentBytes: number }
  | { kind: 'done' }
  | { kind: 'failed'; error: CallFailed };

export interface Attempt {
  file: File;
  /** Of an upload that has begun. It goes on from the offset that the server has stored. */
  url: string | undefined;
  /** Read before each request. */
  headers(): Record<string, string>;
}

/** Makes one attempt, and gives the function that stops it. */
export type Uploader = (attempt: Attempt, report: (event: UploadEvent) => void) => () => void;

declare module '../../runtime/store/services' {
  interface Services {
    uploader?: Uploader;
  }
}

const UPLOADS_PATH = '/api/uploads';

/** Small enough for a proxy's limit on bodies. */
const CHUNK_BYTES = 16 * 1024 * 1024;

function failure(error: Error): CallFailed {
  const response = (error as Partial<DetailedError>).originalResponse;
  try {
    return new CallFailed(response?.getStatus() ?? 0, JSON.parse(response?.getBody() ?? ''));
  } catch {
    return new CallFailed(response?.getStatus() ?? 0, undefined);
  }
}

export const tusUploader: Uploader = ({ file, url, headers }, report) => {
  const upload: Upload = new Upload(file, {
    // Given both, tus would answer any refusal, an expired token too, by starting over.
    ...(url ? { uploadUrl: url } : { endpoint: UPLOADS_PATH }),
    chunkSize: CHUNK_BYTES,
    retryDelays: null,
    storeFingerprintForResuming: false,
    onBeforeRequest: (request) =>
      Object.entries(headers()).forEach(([name, value]) => request.setHeader(name, value)),
    onAfterResponse(request, response) {
      // tus drops the status of a refused HEAD.
      if (request.getMethod() === 'HEAD' && response.getStatus() >= 400)
        report({ kind: 'failed', error: new CallFailed(response.getStatus(), undefined) });
    },
    onUploadUrlAvailable: () =>
      report({ kind: 'created', url: new URL(upload.url ?? '', location.href).pathname }),
    onProgress: (sentBytes) => report({ kind: 'progress', sentBytes }),
    onSuccess: () => report({ kind: 'done' }),
    onError: (error) => report({ kind: 'failed', error: failure(error) }),
  });
  const warn = (event: Event): void => event.preventDefault();
  addEventListener('beforeunload', warn);
  upload.start();
  return () => {
    removeEventListener('beforeunload', warn);
    void upload.abort();
  };
};
