import type { Statement } from '../../../formats/evidence/statement.ts';
import type { Context } from '../../../platform/server/context.ts';
import { chainsOf } from '../../evidence/server/index.ts';
import type { DocumentDetail } from '../schemas.ts';

type Messages = DocumentDetail['messages'];

/** Each document's questions and answers, which are kept once, in its signed chain. */
export async function messagesOfDocuments(context: Context, ids: string[]): Promise<Map<string, Messages>> {
  const messagesIn = ({ statement }: { statement: string }): Messages => {
    const { type, person, message, at } = JSON.parse(statement) as Statement;
    return message ? [{ fromWorker: type === 'disputed', author: person?.name ?? '', text: message, at }] : [];
  };
  return new Map([...(await chainsOf(context, ids))].map(([id, chain]) => [id, chain.flatMap(messagesIn)]));
}
