import { Readable } from 'node:stream';
import { PDFDocument } from '@cantoo/pdf-lib';
import { requestSignatures } from '../src/features/signatures/server/index.ts';
import { onBehalfOf } from '../src/platform/server/actor.ts';
import { newId } from '../src/platform/server/database/columns.ts';
import { keepFile } from '../src/platform/server/files/files.ts';
import { eventually } from './client.ts';
import { password } from './portal.ts';

/** The `signers` of a call: `signersOf([hr])`. Each is a signed-in client, or a signer written out. */
export function signersOf(others, more = {}) {
  const named = (one) => (one.kind ? one : { kind: 'person', personId: one.personId });
  return {
    others: others.map((one) => ({ capacity: 'employer', ...named(one) })),
    ordered: false,
    workerPosition: 0,
    ...more,
  };
}

/** Requests that belong to no document, sent by `hr`. Each item has a `contractId` and `signers`. Gives their ids. */
export async function someRequests(portal, { customerId, hr, role = 'RH' }, items) {
  const pdf = await PDFDocument.create();
  pdf.addPage().drawText(`Contrato ${newId()}`, { x: 50, y: 700, size: 12 });
  const blob = await portal.services.blobs.put(Readable.from([Buffer.from(await pdf.save())]));
  return portal.within(customerId, async (context) => {
    const fileId = await keepFile(context, { ...blob, name: 'contrato.pdf' });
    const usual = { title: 'Contrato', fileId, sha256: blob.sha256, pages: 1, alreadySigned: false, sensitive: false };
    return requestSignatures(
      await onBehalfOf(context, hr.personId, role),
      items.map((item) => ({ subject: { kind: 'test', id: newId() }, ...usual, ...item })),
    );
  });
}

export async function readToEnd(client, id, base = 'me') {
  await client.ok('POST', `/${base}/signings/${id}/opening`);
  await client.ok('POST', `/${base}/signings/${id}/reading`);
}

export const acceptance = { version: '1', language: 'pt-BR' };

/** Reads and signs, with the password unless `proof` has another `factor` and `secret`. */
export async function signAs(client, id, proof = {}, base = 'me') {
  await readToEnd(client, id, base);
  const body = { consent: acceptance, factor: 'password', secret: password, ...proof };
  return client.ok('POST', `/${base}/signings/${id}/signature`, body);
}

export const sendBackAs = (client, id, reason = 'O cargo está errado.', base = 'me') =>
  client.ok('POST', `/${base}/signings/${id}/review`, { reason });

/** The request as `hr` sees it, once its seal is made or has failed. */
export function untilSealed(hr, id) {
  return eventually(async () => {
    const request = await hr.read(`/signature-requests/${id}`);
    return ['sealed', 'failed'].includes(request.seal) && request;
  });
}
