import type { Context } from '../../../platform/server/context.ts';
import { groupBy } from '../../../rules/group-by.ts';
import type { Text } from '../../../rules/language.ts';
import { type Notice, notify } from '../../notifications/server/index.ts';
import { words } from '../locales/server.ts';
import { ownDocumentPath, ownDocumentsPath } from '../paths.ts';
import { typeFinder } from './document-types.ts';
import type { DocumentType, WorkerDocument } from './tables.ts';

type Told = Pick<WorkerDocument, 'id' | 'workerId' | 'title' | 'typeId' | 'visible'>;

/** A notice reaches locked screens, so it never names a health paper. */
export const titleInNotice = ({ title }: Pick<Told, 'title'>, type: DocumentType): string | Text =>
  type.sensitive ? words.confidential : title;

/** One notice for each worker, however many of these are theirs, and none about a hidden one. Gives how many were told. */
export async function tellWorkers(
  context: Context,
  notice: Notice,
  documents: readonly Told[],
  occasion?: string,
): Promise<number> {
  const typeOf = await typeFinder(context);
  const shown = documents.filter(({ visible }) => visible);
  const addressed = groupBy(shown, ({ workerId }) => workerId).map(([first, ...others]) => ({
    personId: first.workerId,
    values: { title: others.length > 0 ? words.several : titleInNotice(first, typeOf(first.typeId)) },
    link: others.length > 0 ? ownDocumentsPath : ownDocumentPath(first.id),
  }));
  await notify(context, notice, addressed, occasion);
  return addressed.length;
}
