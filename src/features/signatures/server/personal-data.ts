import { eq } from 'drizzle-orm';
import type { PersonalData } from '../../../platform/server/personal-data.ts';
import { attachmentFiles } from '../../attachments/server/index.ts';
import { words } from '../locales/server.ts';
import { filesOf, papersOf } from './files.ts';
import { isReadable, selectParts } from './own-parts.ts';
import { idsOf } from './records.ts';
import { signatureRequests, signatureSigners } from './tables.ts';

export const ownSignatures: PersonalData = {
  name: 'signatures',
  about: words.personalData,
  async read(context) {
    const { actor, services } = context;
    const rows = eq(signatureSigners.personId, actor.personId);
    const parts = await selectParts(context, { rows }).orderBy(signatureRequests.id);
    const records = parts.map(({ request, signer }) => {
      const { capacity, state, calledAt, openedAt, readAt, actedAt, level, factor, email, phone, ip, note } = signer;
      return {
        ...{ id: request.id, title: request.title, sha256: request.sha256, documentState: request.state },
        ...{ capacity, state, calledAt, openedAt, readAt, actedAt, level, factor, email, phone, ip, note },
        reason: state === 'sent-back' && request.state === 'review' ? request.reason : null,
      };
    });

    // What they signed as an employer or a witness is about somebody else.
    const own = parts
      .filter((part) => part.signer.capacity === 'worker' && isReadable(part))
      .map(({ request }) => request);
    const stored = await filesOf(context, own);
    const copies = own.flatMap(({ id, fileId, sealedFileId }) => {
      const file = stored.get(sealedFileId ?? fileId);
      return file ? { name: `${id}.pdf`, make: () => services.blobs.read(file.key) } : [];
    });
    const scanIds = (await papersOf(context, idsOf(own))).map(({ attachmentId }) => attachmentId);
    return { records, files: [...copies, ...(await attachmentFiles(context, scanIds))] };
  },
};
