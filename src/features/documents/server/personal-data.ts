import { eq } from 'drizzle-orm';
import { ofCustomer } from '../../../platform/server/database/conditions.ts';
import type { PersonalData } from '../../../platform/server/personal-data.ts';
import { words } from '../locales/server.ts';
import { filesOfDocuments } from './document-files.ts';
import { typeFinder, typeName } from './document-types.ts';
import { messagesOfDocuments } from './messages.ts';
import { idsOf } from './scope.ts';
import { sealedCopiesOf } from './signing.ts';
import { workerDocuments } from './tables.ts';

export const ownDocuments: PersonalData = {
  name: 'worker-documents',
  about: words.personalData,
  async read(context) {
    const { db, actor, language, services } = context;
    const theirs = [eq(workerDocuments.workerId, actor.personId), eq(workerDocuments.visible, true)];
    const documents = await db
      .select()
      .from(workerDocuments)
      .where(ofCustomer(context, workerDocuments, ...theirs))
      .orderBy(workerDocuments.id);
    const originals = await filesOfDocuments(context, idsOf(documents));
    const sealed = await sealedCopiesOf(context, documents);
    const messages = await messagesOfDocuments(context, idsOf(documents));
    const typeOf = await typeFinder(context);

    const entries = documents.map((document) => {
      const { id, title, mode, state, issuedAt, readAt, approvedAt, expiresOn, supersededById, sha256 } = document;
      const stored = [...(originals.get(id) ?? []).map(({ file }) => file), sealed.get(id) ?? []].flat();
      const files = stored.map(({ name, key }, at) => ({
        name: `${id}-${at + 1}-${name}`,
        make: () => services.blobs.read(key),
      }));
      const record = {
        ...{ id, title, type: typeName(typeOf(document.typeId), language), mode, state },
        ...{ issuedAt, readAt, approvedAt, expiresOn, supersededById, sha256 },
        messages: messages.get(id) ?? [],
        files: files.map(({ name }) => name),
      };
      return { record, files };
    });
    return { records: entries.map(({ record }) => record), files: entries.flatMap(({ files }) => files) };
  },
};
