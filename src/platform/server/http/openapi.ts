import swagger from '@fastify/swagger';
import type { FastifyInstance, FastifySchema } from 'fastify';
import { jsonSchemaTransform, jsonSchemaTransformObject } from 'fastify-type-provider-zod';
import { z } from 'zod';
import { problemShape } from './problem.ts';
import type { Route } from './route.ts';

const binary = z.string().meta({ format: 'binary' });

function describeAnswer({ response, status }: Route): Record<number, unknown> {
  if (response === 'file')
    return { 200: { description: 'The file', content: { 'application/octet-stream': { schema: binary } } } };
  return response ? { [status ?? 200]: response } : { [status ?? 204]: z.undefined().describe('Done') };
}

function securityOf({ access }: Route): Record<string, string[]>[] {
  if (access === 'public') return [];
  return [access === 'guest' ? { guest: [] } : { bearer: [] }];
}

/** A route as the OpenAPI document tells it, with the permission and access code that it takes. */
export function describeRoute(route: Route, feature: string): FastifySchema {
  const { access, guestKind, params, query, body, upload } = route;
  return {
    summary: route.summary,
    tags: [feature],
    security: securityOf(route),
    ...(guestKind && { 'x-guest-kind': guestKind }),
    ...(typeof access === 'string'
      ? { 'x-access': access }
      : { 'x-permission': access.id, 'x-access-code': access.accessCode }),
    ...(params && { params }),
    ...(query && { querystring: query }),
    ...(body && { body }),
    ...(upload && { consumes: ['multipart/form-data'], body: upload.extend({ file: binary }) }),
    response: {
      ...describeAnswer(route),
      default: { description: 'A refusal', content: { 'application/problem+json': { schema: problemShape } } },
    },
  };
}

export async function serveOpenApi(server: FastifyInstance): Promise<void> {
  await server.register(swagger, {
    openapi: {
      openapi: '3.1.0',
      info: { title: 'Crachá', version: '1', license: { name: 'Apache-2.0', identifier: 'Apache-2.0' } },
      components: {
        securitySchemes: {
          bearer: { type: 'http', scheme: 'bearer' },
          guest: { type: 'http', scheme: 'bearer', description: 'The token that POST /guest-sessions gives' },
        },
      },
    },
    transform: jsonSchemaTransform,
    transformObject: jsonSchemaTransformObject,
  });
  server.get('/api/v1/openapi.json', { schema: { summary: 'This document', security: [] } }, async () =>
    server.swagger(),
  );
}
