import fastifyStatic from '@fastify/static';
import type { FastifyInstance } from 'fastify';
import { refuseRequest } from '../refusal.ts';

/** Serves the built front end. Any other page address gets its entry page, whose router takes over. */
export async function serveWebApp(server: FastifyInstance, root: string): Promise<void> {
  await server.register(fastifyStatic, { root, preCompressed: true, cacheControl: false, suppressWarning: true });
  server.addHook('onSend', async (request, reply) => {
    if (reply.hasHeader('cache-control')) return;
    // Built assets carry their hash in their name; nothing from the API may stay on a shared phone.
    const asset = request.url.startsWith('/assets/') && reply.statusCode < 400;
    const page = request.url.startsWith('/api/') ? 'no-store' : 'no-cache';
    reply.header('cache-control', asset ? 'public, max-age=31536000, immutable' : page);
  });
  server.setNotFoundHandler((request, reply) => {
    if (request.method !== 'GET' || /^\/(api|assets|index\.html)(\/|$)/i.test(request.url))
      throw refuseRequest('NOT_FOUND');
    return reply.sendFile('index.html');
  });
}
