// The baseline: Fastify with nothing added. It serves its folder, and `/body/<name>` from memory.
import fastifyStatic from '@fastify/static';
import Fastify from 'fastify';
import { readFileSync } from 'node:fs';

const app = Fastify();
await app.register(fastifyStatic, { root: process.cwd() });
for (const [name, headers] of Object.entries(JSON.parse(process.env.BODIES))) {
  const body = readFileSync(name);
  app.get(`/body/${name}`, (_request, reply) => void reply.headers(headers).send(body));
}
console.log(
  `The baseline is running at ${await app.listen({ host: '127.0.0.1', port: Number(process.env.PORT) })}`,
);
