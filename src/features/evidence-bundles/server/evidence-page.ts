import { describeBundleFault } from '../../../formats/evidence/bundle-faults.ts';
import { statementOf } from '../../../formats/evidence/check-chain.ts';
import type { ChainFile } from '../../../formats/evidence/manifest.ts';
import type { SignedEvent, Statement } from '../../../formats/evidence/statement.ts';
import { formatInstant } from '../../../rules/calendar.ts';
import { formatCpf, maskCpf } from '../../../rules/identity.ts';
import type { BundleScope, BundleSubject } from './bundle-source.ts';
import { actNames, credentialNames, detailNames, valueNames } from './event-words.ts';
import { nameOf } from './name-of.ts';
import type { PackedItem } from './pack-items.ts';
import type { Report, ReportBlock } from './report.ts';

type Audience = BundleScope['audience'];
type Shown = ChainFile['events'][number];
type Fact = [label: string, value: string | null | undefined];

export const isOfType =
  (type: string) =>
  (event: SignedEvent): boolean =>
    statementOf(event)?.type === type;

/** A statement cannot be cut and still be verified, so one with a message or a file is kept whole from a taker. */
export const shownTo =
  (audience: Audience) =>
  (event: SignedEvent): Shown => {
    const said = statementOf(event);
    if (audience !== 'taker' || (said && !said.message && !said.attachments)) return event;
    return { ...event, statement: null, type: said?.type };
  };

const when = (instant: string): string => formatInstant(new Date(instant));

function credentialOf({ credential }: Statement): string | null {
  if (!credential) return null;
  const kind = credentialNames[credential.kind] ?? credential.kind;
  return `${kind}, ${credential.issuedBy ? `que ${credential.issuedBy} emitiu ` : ''}em ${when(credential.issuedAt)}`;
}

function detailOf(name: string, value: string | number | boolean | null, masks: boolean): Fact[] {
  const label = detailNames[name];
  if (label === null || value === null) return [];
  const words = typeof value === 'boolean' ? (value ? 'sim' : 'não') : String(value);
  const shown = /^\d{4}-\d\d-\d\dT[\d:.]+Z$/.test(words) ? when(words) : (valueNames[name]?.[words] ?? words);
  return [[label ?? name, masks ? shown.replace(/\b\d{3}(\.\d{3}\.\d{3})-\d\d\b/g, '***$1-**') : shown]];
}

function factsOf(said: Statement, inFull: boolean, masks: boolean): Fact[] {
  const { person, ip, port, userAgent, message, attachments = [], details = {} } = said;
  const origin: Fact[] = [
    ['Endereço IP', ip && port ? `${ip}, porta ${port}` : ip],
    ['Aparelho', userAgent],
    ['Origem do acesso', credentialOf(said)],
  ];
  return [
    ['Quando', `${when(said.at)} (Brasília)`],
    ['CPF', person && (inFull ? formatCpf : maskCpf)(person.cpf)],
    ['Mensagem', message],
    ...Object.entries(details).flatMap(([name, value]) => detailOf(name, value, masks)),
    ...attachments.map(({ name, sha256 }): Fact => ['Anexo', `${name}\nSHA-256 ${sha256}`]),
    ...(inFull ? origin : []),
  ];
}

function eventBlocks(event: Shown, place: number, workerId: string, audience: Audience): ReportBlock[] {
  const block = (heading: string, facts: Fact[]): ReportBlock[] => [
    { heading },
    {
      facts: [...facts, ['Código do registro', event.hash]].flatMap(([label = '', value]) =>
        value ? [[label, value]] : [],
      ),
    },
  ];
  if (event.statement === null) {
    const act = event.type && (actNames[event.type] ?? event.type);
    return block(`${place}. Registro reservado${act ? `: alguém ${act}` : ''}`, [
      ['Por quê', 'Traz uma mensagem ou um anexo, que não são entregues ao tomador.'],
    ]);
  }
  const said = statementOf(event);
  if (!said) return block(`${place}. Registro ilegível`, []);
  const masks = audience !== 'staff';
  const inFull = !masks || said.person?.id === workerId;
  const act = actNames[said.type] ?? `registrou “${said.type}”`;
  return block(`${said.sequence}. ${said.person?.name ?? 'O portal'} ${act}`, factsOf(said, inFull, masks));
}

/** A chain in words. Outside HR's own copy, only the worker's CPF, address and device are spelled out. */
export function evidencePage(item: PackedItem, subject: BundleSubject, events: Shown[], audience: Audience): Report {
  const { title, contract, problems } = item;
  const verdict =
    problems.length === 0
      ? 'Íntegros: os registros e as suas assinaturas foram conferidos ao gerar este arquivo.'
      : problems.map((problem) => `FALHA. ${describeBundleFault(problem, 'pt-BR')}`).join('\n');
  return {
    title: `Registros de evidência: ${title}`,
    subtitle: nameOf(contract),
    blocks: [
      {
        facts: [
          ['Código do documento', `SHA-256 ${subject.sha256}`],
          ['Conferência', verdict],
        ],
      },
      ...events.flatMap((event, at) => eventBlocks(event, at + 1, contract.personId, audience)),
    ],
  };
}
