// What a site in production stands on, all of it on loopback.
import { CreateBucketCommand, PutObjectCommand, S3Client } from '@aws-sdk/client-s3';
import { randomUUID } from 'node:crypto';
import { once } from 'node:events';
import { mkdirSync, writeFileSync } from 'node:fs';
import { connect, createServer } from 'node:net';
import { join } from 'node:path';
import { text } from 'node:stream/consumers';
import pg from 'pg';
import { SMTPServer } from 'smtp-server';
import { freePort } from '../../setup/freePort.mjs';
import { eventually, launch } from './processes.mjs';

export async function startS3(folder, buckets) {
  mkdirSync(folder);
  const [accessKeyId, secretAccessKey] = [randomUUID(), randomUUID()];
  const identity = {
    name: 'site',
    credentials: [{ accessKey: accessKeyId, secretKey: secretAccessKey }],
    actions: ['Admin', 'Read', 'Write', 'List'],
  };
  writeFileSync(join(folder, 's3.json'), JSON.stringify({ identities: [identity] }));
  const ports = {};
  for (const part of ['master', 'volume', 'filer', 's3']) {
    for (const name of [`${part}.port`, `${part}.port.grpc`]) {
      do ports[name] = await freePort();
      while (Object.values(ports).filter((port) => port === ports[name]).length > 1);
    }
  }
  const flags = {
    ...ports,
    dir: '.',
    ip: '127.0.0.1',
    'ip.bind': '127.0.0.1',
    'master.telemetry': false,
    'master.electionTimeout': '1s',
    'master.volumeSizeLimitMB': 64,
    'volume.max': 50,
    'filer.localSocket': 'filer.sock',
    s3: true,
    's3.config': 's3.json',
    's3.localSocket': 's3.sock',
    's3.port.iceberg': 0,
  };
  const args = Object.entries(flags).map(([name, value]) => `-${name}=${value}`);
  const weed = launch('SeaweedFS', 'weed', ['server', ...args], { cwd: folder });
  const endpoint = `http://127.0.0.1:${ports['s3.port']}`;
  process.env.AWS_SDK_JS_NODE_VERSION_SUPPORT_WARNING_DISABLED = 'true';
  const client = new S3Client({
    endpoint,
    region: 'us-east-1',
    forcePathStyle: true,
    credentials: { accessKeyId, secretAccessKey },
  });
  for (const Bucket of buckets) {
    await eventually(() => client.send(new CreateBucketCommand({ Bucket })), weed);
    await eventually(
      () => client.send(new PutObjectCommand({ Bucket, Key: '.ready', Body: 'x'.repeat(2000) })),
      weed,
    );
  }
  return {
    S3_ENDPOINT: endpoint,
    S3_ACCESS_KEY_ID: accessKeyId,
    S3_SECRET_ACCESS_KEY: secretAccessKey,
  };
}

export async function startMail() {
  const messages = [];
  const server = new SMTPServer({
    disabledCommands: ['STARTTLS', 'AUTH'],
    disableReverseLookup: true,
    async onData(stream, { envelope }, done) {
      messages.push({
        to: envelope.rcptTo[0].address,
        text: (await text(stream)).replaceAll('=\r\n', ''),
      });
      done();
    },
  });
  // A worker may be killed in the middle of a conversation.
  server.on('error', () => undefined);
  await once(server.listen(0, '127.0.0.1'), 'listening');
  return { messages, url: `smtp://127.0.0.1:${server.server.address().port}` };
}

/** New databases, owned by a user with no special rights, behind a link that the test can cut. */
export async function openPostgres(serverUrl) {
  const admin = new pg.Client(serverUrl);
  await admin.connect();
  const owner = `site_${randomUUID().slice(0, 8)}`;
  const password = randomUUID();
  await admin.query(`create role ${owner} login password '${password}'`);
  const names = [];
  const sockets = new Set();
  let isCut = false;
  const link = createServer((near) => {
    if (isCut) return near.destroy();
    const far = connect(admin.port, admin.host);
    sockets.add(near);
    near.on('error', () => undefined).on('close', () => far.destroy());
    far.on('error', () => undefined).on('close', () => near.destroy());
    near.setNoDelay().pipe(far.setNoDelay()).pipe(near);
  });
  await once(link.listen(0, '127.0.0.1'), 'listening');
  return {
    async create() {
      names.push(`${owner}_${names.length}`);
      await admin.query(`create database ${names.at(-1)} owner ${owner}`);
      return `postgres://${owner}:${password}@127.0.0.1:${link.address().port}/${names.at(-1)}`;
    },
    cut() {
      isCut = true;
      for (const socket of sockets) socket.destroy();
    },
    mend: () => void (isCut = false),
    async close() {
      for (const name of names) await admin.query(`drop database ${name} with (force)`);
      await admin.query(`drop role ${owner}`);
      await admin.end();
    },
  };
}
