import type { Processing } from '@houselights/contracts/media';
import { createReadStream } from 'node:fs';
import { access, constants, stat } from 'node:fs/promises';
import { resolve } from 'node:path';
import { setTimeout as wait } from 'node:timers/promises';
import { DetailedError, Upload } from 'tus-js-client';
import { StartupError } from '../../platform/platform/StartupError';
import { logIn, readRefusal, RETRY_DELAYS_MS, type SiteClient } from './siteClient';

export interface UploadOptions {
  title: string;
  url: string;
  email: string;
  password: string;
}

/** Under the limits that proxies commonly put on a request. */
const CHUNK_BYTES = 32 * 1024 * 1024;
const POLL_MS = 500;
const RETRIED_STATUSES = [0, 401, 409, 423, 500, 502, 503, 504];

/** Progress goes to stderr, in steps of a tenth, and leaves stdout to the result. */
function reporter(stage: string): (share: number) => void {
  let shown = -1;
  return (share) => {
    const percent = Math.floor(share * 10) * 10;
    if (percent > shown) console.error(`${stage} ${(shown = percent)}%`);
  };
}

async function checkFile(path: string): Promise<void> {
  const stats = await access(path, constants.R_OK).then(
    () => stat(path),
    () => null,
  );
  if (!stats?.isFile()) throw new StartupError(`There is no file that can be read at ${path}.`);
  if (stats.size === 0) throw new StartupError('The file is empty.');
}

function sendFile(site: SiteClient, path: string): Promise<string> {
  const report = reporter('Uploading');
  return new Promise((done, fail) => {
    const transfer: Upload = new Upload(createReadStream(path), {
      endpoint: `${site.origin}/api/uploads`,
      chunkSize: CHUNK_BYTES,
      retryDelays: RETRY_DELAYS_MS,
      onBeforeRequest: (request) =>
        Object.entries(site.headers()).forEach(([name, value]) => request.setHeader(name, value)),
      onAfterResponse: (_request, response) =>
        response.getStatus() === 401 ? site.refresh() : undefined,
      onShouldRetry({ originalResponse, causingError }) {
        const status = originalResponse?.getStatus() ?? 0;
        if (causingError instanceof StartupError) return false;
        // A refusal to begin is final.
        return transfer.url ? RETRIED_STATUSES.includes(status) : status === 0 || status === 401;
      },
      onProgress: (sent, total) => report(sent / total),
      onSuccess: () => done(transfer.url?.split('/').pop() ?? ''),
      onError(error) {
        const detailed = error instanceof DetailedError ? error : undefined;
        const refusal = readRefusal(detailed?.originalResponse?.getBody() ?? '').error;
        fail(
          new StartupError(
            refusal ?? `The upload failed: ${(detailed?.causingError ?? error).message}`,
          ),
        );
      },
    });
    transfer.start();
  });
}

async function awaitPublication(site: SiteClient, id: string): Promise<void> {
  const report = reporter('Transcoding');
  for (;;) {
    const { data } = await site.call<{ data: Processing }>('GET', `/api/videos/${id}/processing`);
    if (data.status === 'failed') throw new StartupError(data.failure ?? 'Transcoding failed.');
    report(data.progress);
    if (data.status === 'complete') {
      if (data.leftOut) console.error(data.leftOut);
      if (data.failure) console.error(`It plays, but not at its full size. ${data.failure}`);
      return;
    }
    await wait(POLL_MS);
  }
}

/** Uploads a file through a running site, publishes it as a free video, and prints its id. */
export async function upload(
  file: string,
  { title, url, email, password }: UploadOptions,
): Promise<void> {
  // npm runs scripts in the package's folder, and says where it was called from.
  const path = resolve(process.env.INIT_CWD ?? '', file);
  await checkFile(path);
  if (!title.trim()) throw new StartupError('The video needs a title.');
  const site = await logIn(url, email, password);
  try {
    const uploadId = await sendFile(site, path);
    const { data } = await site.call<{ data: { _id: string } }>('POST', '/api/videos', {
      uploadId,
      title,
      access: 'free',
      publish: true,
    });
    await awaitPublication(site, data._id);
    console.log(JSON.stringify({ _id: data._id }));
  } finally {
    const signOut = { method: 'POST', headers: site.headers() };
    await fetch(`${site.origin}/api/auth/sign-out`, signOut).catch(() => null);
  }
}
