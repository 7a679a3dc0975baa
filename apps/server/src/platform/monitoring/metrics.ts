import type { FastifyInstance } from 'fastify';
import { once } from 'node:events';
import { statfs } from 'node:fs/promises';
import { createServer } from 'node:http';
import { collectDefaultMetrics, Gauge, Histogram, Registry } from 'prom-client';
import { explainListenFailure, routeOf } from '../http';
import { countJobs, type Platform } from '../platform';

function measure({ config, db }: Platform, http: FastifyInstance): () => Promise<string> {
  const registry = new Registry();
  collectDefaultMetrics({ register: registry });
  const registers = [registry];
  const gauge = (name: string, help: string, labelNames: string[] = []): Gauge =>
    new Gauge({ name: `houselights_${name}`, help, labelNames, registers });
  const database = gauge('database_up', '1 while the database answers');
  const jobs = gauge('jobs', 'The whole site’s jobs that are not completed', ['queue', 'state']);
  const sockets = gauge('sockets', 'Open WebSockets');
  const disk = gauge('disk_free_bytes', 'Room left for the data folder');
  const requests = new Histogram({
    name: 'houselights_request_seconds',
    help: 'Time taken to answer',
    labelNames: ['method', 'route', 'status'],
    buckets: [0.005, 0.025, 0.1, 0.25, 0.5, 1, 5],
    registers,
  });
  http.addHook('onResponse', (request, reply, done) => {
    const labels = { method: request.method, route: routeOf(request), status: reply.statusCode };
    requests.observe(labels, reply.elapsedTime / 1000);
    done();
  });
  http.server.on('answeredQuickly', (route: string, ms: number) =>
    requests.observe({ method: 'GET', route, status: 200 }, ms / 1000),
  );
  return async () => {
    const counts = await countJobs(db).catch(() => null);
    const { bavail, bsize } = await statfs(config.dataDir);
    database.set(counts ? 1 : 0);
    jobs.reset();
    for (const { count, ...labels } of counts ?? []) jobs.set(labels, count);
    sockets.set(http.websocketServer.clients.size);
    disk.set(bavail * bsize);
    return registry.metrics();
  };
}

/** Serves Prometheus on a port of its own, so that no proxy rule stands between it and the public. */
export async function serveMetrics(
  platform: Platform,
  http: FastifyInstance,
  at: { host: string; port: number },
): Promise<() => void> {
  const report = measure(platform, http);
  const server = createServer((request, response) => {
    if (request.url !== '/metrics') return void response.writeHead(404).end();
    report().then(
      (text) =>
        response.writeHead(200, { 'content-type': Registry.PROMETHEUS_CONTENT_TYPE }).end(text),
      (err: unknown) => {
        platform.log.error({ err }, 'The metrics could not be read');
        response.writeHead(500).end();
      },
    );
  });
  await once(server.listen(at.port, at.host), 'listening').catch(
    explainListenFailure(at, 'METRICS_'),
  );
  return () => server.close().closeAllConnections();
}
