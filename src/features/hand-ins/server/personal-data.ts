import { eq } from 'drizzle-orm';
import type { PersonalData } from '../../../platform/server/personal-data.ts';
import { attachmentFiles } from '../../attachments/server/index.ts';
import { words } from '../locales/server.ts';
import { attachmentLinksOf } from './files.ts';
import { historyOf } from './present.ts';
import { selectHandIns } from './select-hand-ins.ts';
import { handIns } from './tables.ts';

export const ownHandIns: PersonalData = {
  name: 'hand-ins',
  about: words.personalData,
  async read(context) {
    const listed = await selectHandIns(context, eq(handIns.workerId, context.actor.personId)).orderBy(handIns.id);
    const ids = listed.map(({ row }) => row.id);
    const [links, events] = [await attachmentLinksOf(context, ids), await historyOf(context, ids)];
    const records = listed.map(({ row: { id, state, askedByName, note, dueOn, createdAt }, type, companyName }) => ({
      ...{ id, type: type.name, companyName, state, askedByName, note, dueOn, createdAt },
      attachmentIds: links.filter(({ handInId }) => handInId === id).map(({ attachmentId }) => attachmentId),
      history: events.filter(({ handInId }) => handInId === id),
    }));
    return {
      records,
      files: await attachmentFiles(
        context,
        links.map(({ attachmentId }) => attachmentId),
      ),
    };
  },
};
