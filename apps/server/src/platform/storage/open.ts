import { join } from 'node:path';
import { readSettings, setting, StartupError, type Config } from '../platform';
import { createFolderStore } from './folderStore';
import type { MediaStore } from './MediaStore';

/** The store that the settings name: a bucket, or else a folder. */
export async function openStore({ env, dataDir }: Config): Promise<MediaStore> {
  const given = readSettings(env, {
    S3_BUCKET: setting.text(),
    S3_REGION: setting.text().default('us-east-1'),
    S3_ENDPOINT: setting.address('https', 'http'),
    S3_ACCESS_KEY_ID: setting.text(),
    S3_SECRET_ACCESS_KEY: setting.text(),
  });
  const {
    S3_BUCKET: bucket,
    S3_ACCESS_KEY_ID: accessKeyId,
    S3_SECRET_ACCESS_KEY: secretAccessKey,
  } = given;
  if (!bucket) {
    if (given.S3_ENDPOINT || accessKeyId) throw new StartupError('S3 storage needs S3_BUCKET too.');
    return createFolderStore(join(dataDir, 'media'));
  }
  if (!accessKeyId !== !secretAccessKey) {
    throw new StartupError('S3 storage needs both S3_ACCESS_KEY_ID and S3_SECRET_ACCESS_KEY.');
  }
  const { createS3Store } = await import('./s3Store');
  return createS3Store({
    bucket,
    region: given.S3_REGION,
    endpoint: given.S3_ENDPOINT,
    credentials: accessKeyId && secretAccessKey ? { accessKeyId, secretAccessKey } : undefined,
  });
}
