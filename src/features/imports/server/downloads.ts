import { z } from 'zod';
import type { Reading } from '../../../formats/reading.ts';
import { writeRejectedRows } from '../../../formats/rejected-rows.ts';
import { writeTemplate } from '../../../formats/templates.ts';
import { audit } from '../../../platform/server/audit/audit.ts';
import { findFile, type StoredFile } from '../../../platform/server/files/files.ts';
import { contentTypes } from '../../../platform/server/http/content-types.ts';
import { type Call, idParams, route, slowRoute } from '../../../platform/server/http/route.ts';
import { copyPages } from '../../../platform/server/pdf/copy-pages.ts';
import { found, refuseRequest } from '../../../platform/server/refusal.ts';
import { fileNames, refuse } from '../locales/server.ts';
import { importPermissions } from '../schemas.ts';
import { findImport, mayReadFile } from './find-import.ts';
import { kindParams } from './map-columns.ts';

function openFile(
  call: Call,
  id: string,
  which: 'fileId' | 'rejectedFileId',
  detail: object = {},
): Promise<StoredFile> {
  return call.transaction(async (context) => {
    const source = await findImport(context, id);
    if (!mayReadFile(context, source)) throw refuseRequest('FORBIDDEN');
    const file = await findFile(context, found(source[which]));
    await audit(context, { action: 'import.file-read', subjectId: id, after: { fileId: file.id, ...detail } });
    return file;
  });
}

export const importFileRoute = slowRoute({
  method: 'GET',
  path: '/imports/:id/file',
  summary: 'The file as it was sent',
  access: importPermissions.view,
  params: idParams,
  response: 'file',
  async handle(call, { params }) {
    const { name, key } = await openFile(call, params.id, 'fileId');
    return { name, contentType: contentTypes.binary, body: call.services.blobs.stream(key) };
  },
});

export const importPageRoute = slowRoute({
  method: 'GET',
  path: '/imports/:id/pages/:page',
  summary: 'One page of the PDF that was sent, for review',
  access: importPermissions.view,
  params: idParams.extend({ page: z.coerce.number().int().min(1) }),
  response: 'file',
  async handle(call, { params: { id, page } }) {
    const { key } = await openFile(call, id, 'fileId', { page });
    const body = await copyPages(call.services, key, [page]);
    if (!body) throw refuse('PAGE_UNAVAILABLE');
    return { name: `${page}.pdf`, contentType: contentTypes.pdf, body };
  },
});

export const rejectedRowsRoute = slowRoute({
  method: 'GET',
  path: '/imports/:id/rejected-rows',
  summary: 'The rejected rows, with what is wrong with each, as a spreadsheet to mend and send again',
  access: importPermissions.view,
  params: idParams,
  response: 'file',
  async handle(call, { params }) {
    const { key } = await openFile(call, params.id, 'rejectedFileId');
    const { rejected, problems } = JSON.parse((await call.services.blobs.read(key)).toString()) as Pick<
      Reading,
      'rejected' | 'problems'
    >;
    const body = writeRejectedRows(rejected, problems, call.language);
    return { name: `${fileNames.rejected[call.language]}.xlsx`, contentType: contentTypes.xlsx, body };
  },
});

export const templateRoute = route({
  method: 'GET',
  path: '/import-kinds/:kind/template',
  summary: 'A blank spreadsheet to fill in',
  access: importPermissions.view,
  params: kindParams,
  response: 'file',
  handle: async ({ language }, { params: { kind } }) => ({
    name: `${fileNames[kind][language]}.xlsx`,
    contentType: contentTypes.xlsx,
    body: writeTemplate(kind, language),
  }),
});
