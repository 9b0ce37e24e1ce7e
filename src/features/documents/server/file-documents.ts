import { audit } from '../../../platform/server/audit/audit.ts';
import type { Context } from '../../../platform/server/context.ts';
import type { DocumentOrigin } from '../schemas.ts';
import { actOn } from './audit-subjects.ts';
import { idsOf } from './scope.ts';
import { draftDocuments, type Paper, storeDocuments } from './store-documents.ts';

export interface PaperToFile extends Paper {
  /** By default, `handed-in`. */
  origin?: DocumentOrigin | undefined;
}

/** Files papers that ask nothing of anyone, and tells nobody. The caller has checked its own rights. Gives their ids, in order. */
export async function fileDocuments(context: Context, items: readonly PaperToFile[]): Promise<string[]> {
  if (items.length === 0) return [];
  const papers = items.map((item) => ({ ...item, origin: item.origin ?? 'handed-in', mode: 'filed' as const }));
  const drafts = await draftDocuments(context, papers, null);
  await storeDocuments(context, drafts, papers);
  await audit(context, ...drafts.map((draft) => actOn(draft, 'worker-document.filed')));
  return idsOf(drafts);
}
