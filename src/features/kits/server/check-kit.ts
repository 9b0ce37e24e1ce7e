import { eq, inArray } from 'drizzle-orm';
import type { ActorContext } from '../../../platform/server/context.ts';
import { anyOf, ofCustomer } from '../../../platform/server/database/conditions.ts';
import { route } from '../../../platform/server/http/route.ts';
import { say } from '../../../rules/language.ts';
import { checkShape, issueInput, type KitCheck, kitPermissions } from '../schemas.ts';
import { examine } from './examine.ts';
import { type Order, orderOf, planIssue } from './plan-issue.ts';
import { kitDocuments, kitIssues } from './tables.ts';

const problemsShown = 100;

async function countRepeated(context: ActorContext, sourceId: string, contractIds: string[]): Promise<number> {
  const { contractId, issueId, state } = kitDocuments;
  const earlier = await context.db
    .selectDistinct({ contractId })
    .from(kitDocuments)
    .innerJoin(kitIssues, ofCustomer(context, kitIssues, eq(kitIssues.id, issueId), eq(kitIssues.sourceId, sourceId)))
    .where(ofCustomer(context, kitDocuments, anyOf(contractId, contractIds), inArray(state, ['queued', 'issued'])));
  return earlier.length;
}

/** What issuing would do. It refuses what `issueKit` would refuse, and writes nothing. */
export async function checkKit(context: ActorContext, order: Order): Promise<KitCheck> {
  const { language } = context;
  const plan = await planIssue(context, order);
  const { parts, recipients } = plan;
  const contractIds = recipients.map(({ contractId }) => contractId);
  const findingOf = await examine(context, contractIds, plan);
  const problems = recipients.flatMap(({ contractId, workerId, name: workerName }) =>
    parts.flatMap((part) => {
      const { reason, missing } = findingOf(contractId, part);
      if (!reason) return [];
      const fields = missing.map((name) => name[language]);
      return { contractId, workerId, workerName, title: part.version.name, reason: say(reason, language), fields };
    }),
  );
  return {
    workers: recipients.length,
    documents: recipients.length * parts.length,
    stopped: problems.length,
    repeated: await countRepeated(context, plan.sourceId, contractIds),
    problems: problems.slice(0, problemsShown),
  };
}

export const checkRoute = route({
  method: 'POST',
  path: '/kit-checks',
  summary: 'What an issue would make, and which of its documents would stop and why. Nothing is written',
  access: kitPermissions.issue,
  body: issueInput,
  response: checkShape,
  handle: async (context, { body }) => checkKit(context, await orderOf(context, body)),
});
