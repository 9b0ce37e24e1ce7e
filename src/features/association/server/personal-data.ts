import { isNotNull } from 'drizzle-orm';
import { anyOf, ofCustomer } from '../../../platform/server/database/conditions.ts';
import { findFile } from '../../../platform/server/files/files.ts';
import type { PersonalData, PersonalFile } from '../../../platform/server/personal-data.ts';
import { found } from '../../../platform/server/refusal.ts';
import { words } from '../locales/server.ts';
import { memberShape } from '../schemas.ts';
import { atAssociation } from './association.ts';
import { ownMemberships, presentMember } from './members.ts';
import { associationPapers } from './tables.ts';

const recordShape = memberShape.omit({ terminationDate: true, own: true, can: true });

/** Signed papers are with the person's other signatures. */
export const ownAssociationData: PersonalData = {
  name: 'association',
  about: words.personalData,
  async read(context) {
    const members = await ownMemberships(context);
    if (members.length === 0) return { records: [] };
    const theirs = anyOf(
      associationPapers.membershipId,
      members.map(({ id }) => id),
    );
    const files = await atAssociation(context, async (association) => {
      const papers = await association.db
        .select()
        .from(associationPapers)
        .where(ofCustomer(association, associationPapers, theirs, isNotNull(associationPapers.fileId)));
      const filed: PersonalFile[] = [];
      for (const { id, fileId, fileName } of papers) {
        const { key } = await findFile(association, found(fileId));
        filed.push({ name: `${id}-${fileName}`, make: () => context.services.blobs.read(key) });
      }
      return filed;
    });
    return { records: members.map((member) => recordShape.parse(presentMember(member))), files };
  },
};
