import { describeBundleFault } from '../../../formats/evidence/bundle-faults.ts';
import type { Manifest } from '../../../formats/evidence/manifest.ts';
import { formatDay, formatInstant } from '../../../rules/calendar.ts';
import { groupsByKey } from '../../../rules/group-by.ts';
import type { BundleContract } from './bundle-source.ts';
import { daysAtTaker, gapsTable } from './gap-list.ts';
import { nameOf } from './name-of.ts';
import { notesOn, omissionOf } from './notes.ts';
import type { PackedItem } from './pack-items.ts';
import type { Plan } from './plan.ts';
import type { Report, ReportBlock } from './report.ts';

export interface IndexLine extends Pick<PackedItem, 'contract' | 'section' | 'title' | 'day' | 'status'> {
  place: string;
  broken: boolean;
}

function contractBlocks(plan: Plan, contract: BundleContract, lines: IndexLine[], inVolumes: boolean): ReportBlock[] {
  const [heading = '', employer = ''] = nameOf(contract).split('\n');
  const paragraph = plan.scope.audience === 'taker' ? `Dias no tomador: ${daysAtTaker(contract)}` : employer;
  const columns = [
    { header: 'Documento', width: 34 },
    { header: 'Data', width: 10.5 },
    { header: 'Situação', width: 17.5 },
    { header: inVolumes ? 'Volume e folha' : 'Pasta', width: 38 },
  ];
  const rows = lines.map(({ title, day, status, place, broken }) => [
    ...[title, formatDay(day)],
    ...[[status, broken && 'FALHA NA CONFERÊNCIA'].filter(Boolean).join('\n'), place],
  ]);
  return [
    { heading },
    { paragraph },
    rows.length > 0 ? { columns, rows } : { paragraph: 'Nenhum registro no período.' },
  ];
}

function problemBlocks({ problems }: Manifest): ReportBlock[] {
  if (problems.length === 0) return [];
  const rows = problems.map((problem) => [describeBundleFault(problem, 'pt-BR')]);
  return [{ heading: 'Falhas encontradas ao gerar' }, { columns: [{ header: 'Falha', width: 1 }], rows }];
}

function gapBlocks({ gaps, scope }: Plan): ReportBlock[] {
  if (!gaps) return [];
  const none = { paragraph: 'Nenhuma pendência nas seções incluídas.' };
  return [{ heading: 'Pendências' }, gaps.length > 0 ? gapsTable(scope, gaps) : none];
}

export function indexReport(plan: Plan, manifest: Manifest, lines: IndexLine[], inVolumes: boolean): Report {
  const { createdAt, issuer, keys, omitted, problems } = manifest;
  const byContract = groupsByKey(lines, (line) => line.contract.id);
  const filled = new Set(lines.map(({ section }) => section));
  const empty = new Set(plan.allowed.map(({ section }) => section['pt-BR']).filter((name) => !filled.has(name)));
  const facts: Plan['facts'] = [
    ...plan.facts,
    ['Gerado em', `${formatInstant(new Date(createdAt))} (Brasília), por ${issuer}`],
    ['Chave pública', `Ed25519 ${keys[0]?.key}`],
    ['Conferência', problems.length > 0 ? `Falhas: ${problems.length}. Veja a lista abaixo.` : 'Nenhuma falha.'],
  ];
  if (empty.size > 0) facts.push(['Sem registros', [...empty].join('; ')]);
  const notes = [...(omitted.length > 0 ? [omissionOf(omitted)] : []), ...notesOn(plan, inVolumes)];
  return {
    title: 'Índice',
    subtitle: plan.title,
    blocks: [
      { facts },
      ...[...notes, 'O arquivo LEIA-ME.txt ensina a conferir.'].map((paragraph) => ({ paragraph })),
      ...problemBlocks(manifest),
      ...gapBlocks(plan),
      ...plan.scope.contracts.flatMap((one) => contractBlocks(plan, one, byContract.get(one.id) ?? [], inVolumes)),
    ],
  };
}
