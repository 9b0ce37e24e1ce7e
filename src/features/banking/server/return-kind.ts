import type { BankReturnRecord } from '../../../formats/records.ts';
import type { ActorContext } from '../../../platform/server/context.ts';
import { areaOfRole } from '../../../platform/shared/roles.ts';
import type { Import, ImportKind, Verdict } from '../../imports/server/index.ts';
import { lineReasons } from '../locales/server.ts';
import { bankingPermissions } from '../schemas.ts';
import { judgeLine, type Match } from './judge-line.ts';
import { knownAccounts } from './known-accounts.ts';
import { returnHandlers } from './return-handler.ts';

const keyOf = ({ service, reference }: Pick<BankReturnRecord, 'service' | 'reference'>): string =>
  `${service} ${reference}`;

async function findSent(context: ActorContext, lines: BankReturnRecord[], lock: boolean): Promise<Map<string, Match>> {
  const matches = new Map<string, Match>();
  for (const handler of returnHandlers.in(context.services)) {
    const { service } = handler;
    const references = new Set(lines.filter((line) => line.service === service).map(({ reference }) => reference));
    if (references.size === 0) continue;
    for (const item of await handler.find(context, [...references], { lock }))
      matches.set(keyOf({ service, reference: item.reference }), { handler, item });
  }
  return matches;
}

/** A file may speak of one reference twice. Its second line waits for the next round, to be judged by what the first did. */
function inRounds(lines: BankReturnRecord[]): BankReturnRecord[][] {
  const rounds: BankReturnRecord[][] = [];
  const seen = new Map<string, number>();
  for (const line of lines) {
    const round = seen.get(keyOf(line)) ?? 0;
    seen.set(keyOf(line), round + 1);
    rounds[round] ??= [];
    rounds[round].push(line);
  }
  return rounds;
}

/** One verdict for each line, of which those that are `ready` were applied. */
export async function applyReturnLines(
  context: ActorContext,
  source: Pick<Import, 'id'>,
  lines: BankReturnRecord[],
): Promise<Verdict<object>[]> {
  const accounts = await knownAccounts(context);
  const verdicts = new Map<BankReturnRecord, Verdict<object>>();
  for (const round of inRounds(lines)) {
    const matches = await findSent(context, round, true);
    for (const line of round) verdicts.set(line, judgeLine(line, accounts, matches.get(keyOf(line))));
    for (const handler of returnHandlers.in(context.services)) {
      const answered = round.flatMap((line) => {
        const match = matches.get(keyOf(line));
        return match?.handler === handler && verdicts.get(line)?.state === 'ready' ? [{ item: match.item, line }] : [];
      });
      if (answered.length > 0) await handler.apply(context, answered, { importId: source.id });
    }
  }
  return lines.flatMap((line) => verdicts.get(line) ?? []);
}

/** What a bank did cannot be taken back, so there is no `undo`. */
export const bankReturnImport: ImportKind<BankReturnRecord> = {
  id: 'bank-return',
  permission: bankingPermissions.importReturns,
  viewPermission: bankingPermissions.viewReturns,
  reasons: lineReasons,
  ownScreen: ({ id, taskRole }) => `/${areaOfRole[taskRole ?? 'RH']}/integracao-itau/retornos/${id}`,
  async match(context, _source, candidates) {
    const lines = candidates.map(({ record }) => record);
    const accounts = await knownAccounts(context);
    const matches = await findSent(context, lines, false);
    return lines.map((line) => judgeLine(line, accounts, matches.get(keyOf(line))));
  },
  receive: (context, source, candidates) =>
    applyReturnLines(
      context,
      source,
      candidates.map(({ record }) => record),
    ),
  async publish() {},
};
