import { join } from 'node:path';
import { readSettings, setting, StartupError, type Config } from '../platform';
import { createFolderStorage } from './folderStorage';
import type { MediaStorage } from './MediaStorage';

/** The store that the settings name: a bucket, or else a folder. */
export async function openStorage({ env, dataDir }: Config): Promise<MediaStorage> {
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
    return createFolderStorage(join(dataDir, 'media'));
  }
  if (!accessKeyId !== !secretAccessKey) {
    throw new StartupError('S3 storage needs both S3_ACCESS_KEY_ID and S3_SECRET_ACCESS_KEY.');
  }
  const { createS3Storage } = await import('./s3Storage');
  return createS3Storage({
    bucket,
    region: given.S3_REGION,
    endpoint: given.S3_ENDPOINT,
    credentials: accessKeyId && secretAccessKey ? { accessKeyId, secretAccessKey } : undefined,
  });
}
