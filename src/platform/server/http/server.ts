import { randomUUID } from 'node:crypto';
import cookie from '@fastify/cookie';
import helmet from '@fastify/helmet';
import multipart from '@fastify/multipart';
import Fastify, { type FastifyBaseLogger, type FastifyInstance, type FastifyReply, type FastifyRequest } from 'fastify';
import { isTimeZone } from '../../../rules/calendar.ts';
import { chooseLanguage } from '../../../rules/language.ts';
import type { Feature } from '../feature.ts';
import { refuseRequest } from '../refusal.ts';
import type { Services } from '../services.ts';
import { describeRoute, serveOpenApi } from './openapi.ts';
import { jsonBodyMegabytes, sendProblem } from './problem.ts';
import type { FileReply, OpenCall, Route } from './route.ts';
import { serveWebApp } from './web-app.ts';

const knownZones = new Set<string>();

function timeZoneOf(request: FastifyRequest): string | null {
  const zone = request.headers['x-timezone-city']?.toString().slice(0, 60) ?? '';
  if (zone && !knownZones.has(zone) && knownZones.size < 1000 && isTimeZone(zone)) knownZones.add(zone);
  return knownZones.has(zone) ? zone : null;
}

function openCall(services: Services, request: FastifyRequest, reply: FastifyReply): OpenCall {
  const userAgent = request.headers['user-agent']?.slice(0, 300) ?? null;
  const { remoteAddress, remotePort } = request.socket;
  // The caller has hung up already, and nothing is done for someone whose address cannot be recorded.
  if (!request.ip) throw refuseRequest('UNREADABLE_REQUEST');
  const port = remoteAddress === request.ip ? remotePort : undefined;
  const origin = { ip: request.ip.slice(0, 45), port, userAgent, timeZone: timeZoneOf(request) };
  return {
    services,
    request,
    reply,
    origin,
    actor: null,
    language: chooseLanguage(request.headers['accept-language']),
  };
}

function sendFile(reply: FastifyReply, file: FileReply): FastifyReply {
  const encoded = encodeURIComponent(file.name).replace(/['()*]/g, (mark) => `%${mark.charCodeAt(0).toString(16)}`);
  const disposition = `attachment; filename="${file.name.replace(/[^\w.-]/g, '_')}"; filename*=UTF-8''${encoded}`;
  return reply.type(file.contentType).header('content-disposition', disposition).send(file.body);
}

function answer(route: Route, reply: FastifyReply, result: unknown): FastifyReply {
  if (route.response === 'file') return sendFile(reply, result as FileReply);
  if (!route.response || result === undefined) return reply.code(route.status ?? 204).send();
  return reply.code(route.status ?? 200).send(route.response.parse(result));
}

async function addRoutes(
  server: FastifyInstance,
  features: readonly Feature[],
  services: () => Services,
): Promise<void> {
  // A route parses its own input, after its permission check, and its own answer; Fastify only documents the schemas.
  server.setValidatorCompiler(() => () => true);
  server.setSerializerCompiler(() => (data) => JSON.stringify(data));
  await serveOpenApi(server);
  for (const feature of features) {
    for (const route of feature.routes ?? []) {
      server.route({
        method: route.method,
        url: `/api/v1${route.path}`,
        schema: describeRoute(route, feature.name),
        handler: async (request, reply) => answer(route, reply, await route.run(openCall(services(), request, reply))),
      });
    }
  }
}

/** The OpenAPI document, made without a database. */
export async function describeApi(features: readonly Feature[]): Promise<object> {
  const server = Fastify();
  await addRoutes(server, features, () => {
    throw new Error('This server only describes its routes');
  });
  await server.ready();
  return server.swagger();
}

/** Many clients name JSON as the type of a POST that has no body. */
function acceptEmptyJson(server: FastifyInstance): void {
  const parse = server.getDefaultJsonParser('error', 'error');
  server.addContentTypeParser<string>('application/json', { parseAs: 'string' }, (request, body, done) =>
    body === '' ? done(null, undefined) : parse(request, body, done),
  );
}

/** Until `started` resolves, `/readyz` says no and API calls wait, so that nobody sees a demo half filled. */
export async function buildServer(services: Services, started: Promise<void>): Promise<FastifyInstance> {
  const { config } = services;
  const { trustProxy } = config;
  const server = Fastify({
    // Addresses carry searches for names and CPFs, so Fastify stays above the level at which it logs requests.
    loggerInstance: services.log.child(
      {},
      { level: config.logLevel === 'silent' ? 'silent' : 'error' },
    ) as FastifyBaseLogger,
    genReqId: () => randomUUID().slice(0, 13),
    trustProxy: typeof trustProxy === 'number' ? (_address, hop) => hop < trustProxy : trustProxy,
    bodyLimit: jsonBodyMegabytes * 1024 ** 2,
    exposeHeadRoutes: false,
    forceCloseConnections: 'idle',
    frameworkErrors: sendProblem,
  });
  server.setErrorHandler(sendProblem);
  acceptEmptyJson(server);
  const https = config.publicUrl?.startsWith('https:') ?? false;
  await server.register(helmet, {
    strictTransportSecurity: https,
    contentSecurityPolicy: {
      directives: {
        'script-src': ["'self'", "'wasm-unsafe-eval'"],
        'style-src': ["'self'", "'unsafe-inline'"],
        'font-src': ["'self'", 'data:'],
        'img-src': ["'self'", 'data:', 'blob:'],
        'connect-src': ["'self'", 'blob:'],
        'frame-ancestors': ["'none'"],
        'upgrade-insecure-requests': https ? [] : null,
      },
    },
  });
  server.addHook('onRequest', async (_request, reply) => {
    reply.header('permissions-policy', 'camera=(self), geolocation=(self), microphone=(), payment=(), usb=()');
  });
  await server.register(cookie);
  await server.register(multipart, { throwFileSizeLimit: false });
  let ready = false;
  void started.then(() => {
    ready = true;
  });
  server.addHook('onRequest', async (request) => {
    if (!ready && request.url.startsWith('/api/')) await started;
  });
  await addRoutes(server, services.features, () => services);

  server.get('/healthz', { schema: { summary: 'The process is alive', security: [] } }, async () => ({ status: 'ok' }));
  server.get('/readyz', { schema: { summary: 'Ready to serve', security: [] } }, async () => {
    const reachable =
      ready &&
      (await services.database.pool.query('select 1').then(
        () => true,
        () => false,
      ));
    if (!reachable) throw refuseRequest('NOT_READY');
    return { status: 'ok' };
  });
  await serveWebApp(server, config.webDir);
  return server;
}
