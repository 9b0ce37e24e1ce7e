import type { z } from 'zod';
import type { NamedBlob } from '../files/files.ts';
import { refuseRequest } from '../refusal.ts';
import { parseOrRefuse, withoutBlanks } from './input.ts';
import type { OpenCall } from './route.ts';

const plainName = (name: string): string => name.replace(/\p{Cc}/gu, '').slice(-200) || 'file';

/** Streams the one uploaded file to the store and hands it over with its fields. If anything fails, the bytes go. */
export async function withUpload<Fields extends z.ZodObject, Result>(
  { request, services }: Pick<OpenCall, 'request' | 'services'>,
  expected: { fields: Fields; maxBytes: number },
  keep: (file: NamedBlob, fields: z.output<Fields>) => Promise<Result>,
): Promise<Result> {
  const tooLarge = refuseRequest('TOO_LARGE', { megabytes: expected.maxBytes / 1024 ** 2 });
  if (!request.isMultipart()) throw refuseRequest('FILE_REQUIRED');

  const fields: Record<string, unknown> = {};
  let file: NamedBlob | undefined;
  try {
    for await (const part of request.parts({
      limits: { fileSize: expected.maxBytes, fields: 20, fieldSize: 10_000 },
    })) {
      if (part.type === 'field') fields[part.fieldname] = part.value;
      else if (file || part.fieldname !== 'file') throw refuseRequest('FILE_REQUIRED');
      else {
        file = { ...(await services.blobs.put(part.file)), name: plainName(part.filename ?? '') };
        if (part.file.truncated) throw tooLarge;
      }
    }
    if (!file) throw refuseRequest('FILE_REQUIRED');
    return await keep(file, parseOrRefuse(expected.fields, withoutBlanks(fields)));
  } catch (error) {
    if (file) await services.blobs.remove(file.key);
    if (error instanceof Error && /multipart|boundary|premature/i.test(error.message))
      throw refuseRequest('UNREADABLE_REQUEST');
    throw error;
  }
}
