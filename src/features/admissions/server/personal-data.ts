import { eq } from 'drizzle-orm';
import { ofCustomer } from '../../../platform/server/database/conditions.ts';
import type { PersonalData } from '../../../platform/server/personal-data.ts';
import { attachmentFiles } from '../../attachments/server/index.ts';
import { findPerson } from '../../identity/server/index.ts';
import { words } from '../locales/server.ts';
import { attachmentIdsOf, itemsOf, itemViewer } from './items.ts';
import { admissions } from './tables.ts';

export const ownAdmissions: PersonalData = {
  name: 'admissions',
  about: words.personalData,
  async read(context) {
    const { cpf } = await findPerson(context, context.actor.personId);
    const { id, name, email, cellPhone, job, state, createdAt, privacyVersion, privacyAcceptedAt, closedAt } =
      admissions;
    const rows = await context.db
      .select({ id, name, email, cellPhone, job, state, createdAt, privacyVersion, privacyAcceptedAt, closedAt })
      .from(admissions)
      .where(ofCustomer(context, admissions, eq(admissions.cpf, cpf)))
      .orderBy(id);

    const [records, attachmentIds]: [object[], string[]] = [[], []];
    for (const row of rows) {
      const items = await itemsOf(context, row.id);
      const view = await itemViewer(context, items);
      attachmentIds.push(...attachmentIdsOf(items));
      records.push({ ...row, items: items.map((item) => view(item, false)) });
    }
    return { records, files: await attachmentFiles(context, attachmentIds) };
  },
};
