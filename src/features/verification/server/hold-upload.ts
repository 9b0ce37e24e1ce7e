import type { FastifyRequest } from 'fastify';
import { refuseRequest } from '../../../platform/server/refusal.ts';
import { largestFileMegabytes } from '../schemas.ts';

const megabyte = 1024 ** 2;
/** Anyone may send a file, so all of them together get only so much of this process's memory. */
const mostHeld = 4 * largestFileMegabytes * megabyte;
let held = 0;

/** Holds the one uploaded file in memory for the length of `use`. It never reaches the disk. */
export async function holdUpload<Result>(
  request: FastifyRequest,
  use: (bytes: Buffer) => Promise<Result>,
): Promise<Result> {
  if (!request.isMultipart()) throw refuseRequest('FILE_REQUIRED');
  const chunks: Buffer[] = [];
  let size = 0;
  try {
    const part = await request.file({
      limits: { fileSize: largestFileMegabytes * megabyte, fields: 5, fieldSize: 100 },
    });
    if (part?.fieldname !== 'file') throw refuseRequest('FILE_REQUIRED');
    for await (const chunk of part.file as AsyncIterable<Buffer>) {
      size += chunk.length;
      held += chunk.length;
      if (held > mostHeld) throw refuseRequest('NOT_READY');
      chunks.push(chunk);
    }
    if (part.file.truncated) throw refuseRequest('TOO_LARGE', { megabytes: largestFileMegabytes });
    return await use(Buffer.concat(chunks.splice(0)));
  } catch (error) {
    if (error instanceof Error && /multipart|boundary|premature/i.test(error.message))
      throw refuseRequest('UNREADABLE_REQUEST');
    throw error;
  } finally {
    held -= size;
  }
}
