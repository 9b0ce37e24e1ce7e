// Writes the browser's API types from the server's own routes. It needs no database.
import { mkdir, writeFile } from 'node:fs/promises';
import openapiTypescript, { astToString, type OpenAPI3 } from 'openapi-typescript';
import { features } from '../src/app/features.ts';
import { describeApi } from '../src/platform/server/http/server.ts';

const types = await openapiTypescript((await describeApi(features)) as OpenAPI3, { defaultNonNullable: false });
await mkdir('src/platform/web/api', { recursive: true });
await writeFile('src/platform/web/api/schema.gen.ts', astToString(types));
