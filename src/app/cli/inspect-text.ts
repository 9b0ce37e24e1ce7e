import { explainCodes } from '../../formats/cnab/codes.ts';
import { bankStateNames } from '../../formats/cnab/states.ts';
import { columnTargets } from '../../formats/column-targets.ts';
import type { IndexReading } from '../../formats/index-values/read.ts';
import { describeProblem } from '../../formats/problem.ts';
import type { AnyReading } from '../../formats/read-file.ts';
import { recordKinds } from '../../formats/records.ts';
import { benefitTypeNames } from '../../rules/benefit.ts';
import { formatDay } from '../../rules/calendar.ts';
import { formatCpf, formatPis, formatTaxId } from '../../rules/identity.ts';
import { type Language, say, type Text, text } from '../../rules/language.ts';
import { formatAmount } from '../../rules/money.ts';
import { sheetTypeNames } from '../../rules/payslip.ts';
import { formatPercent } from '../../rules/price-index.ts';
import { formatMinutes } from '../../rules/time/wall-clock.ts';

export type Inspected = AnyReading | IndexReading;
type AnyRecord = AnyReading['records'][number];

const kindNames: Record<Inspected['kind'], Text> = {
  workers: text('Trabalhadores', 'Workers', 'Trabajadores'),
  payslips: text('Holerites', 'Payslips', 'Recibos'),
  benefits: text('Benefícios', 'Benefits', 'Beneficios'),
  'income-reports': text('Informes de rendimentos', 'Income reports', 'Informes de ingresos'),
  'vacation-balances': text('Saldos de férias', 'Vacation balances', 'Saldos de vacaciones'),
  punches: text('Marcações de ponto', 'Punches', 'Marcaciones'),
  'bank-balances': text('Saldos de banco de horas', 'Bank-of-hours balances', 'Saldos del banco de horas'),
  mirrors: text('Espelhos de ponto', 'Timesheets', 'Reportes de asistencia'),
  'bank-return': text('Retorno bancário', 'Bank return', 'Retorno bancario'),
  'index-values': text('Valores de índice', 'Index values', 'Valores de índice'),
  mixed: text('Trabalhadores e holerites', 'Workers and payslips', 'Trabajadores y recibos'),
  unknown: text('Arquivo não reconhecido', 'File not recognised', 'Archivo no reconocido'),
};
const severityNames = { error: text('erro', 'error', 'error'), warning: text('aviso', 'warning', 'aviso') };
const summary = text(
  '{kind}. Lidos: {read}. Rejeitados: {rejected}. Erros: {errors}. Avisos: {warnings}.',
  '{kind}. Read: {read}. Rejected: {rejected}. Errors: {errors}. Warnings: {warnings}.',
  '{kind}. Leídos: {read}. Rechazados: {rejected}. Errores: {errors}. Avisos: {warnings}.',
);
const amountFields = new Set([
  'salary',
  'earnings',
  'deductions',
  'net',
  'amount',
  'workerShare',
  'taxableIncome',
  'irrf',
  'hours',
]);
const otherColumns = [
  { id: 'pages', name: text('Páginas', 'Pages', 'Páginas') },
  { id: 'days', name: text('Dias', 'Days', 'Días') },
];
const bankColumns = [
  { id: 'reference', name: text('Referência', 'Reference', 'Referencia') },
  { id: 'name', name: text('Nome', 'Name', 'Nombre') },
  { id: 'amount', name: text('Valor', 'Amount', 'Importe') },
  { id: 'state', name: text('Situação', 'State', 'Situación') },
  { id: 'codes', name: text('Códigos', 'Codes', 'Códigos') },
  { id: 'meaning', name: text('Significado', 'Meaning', 'Significado') },
];

/** The cells of a record, by the id of the column that names them. */
function cellsOf(record: AnyRecord, language: Language): Record<string, string | null> {
  const money = (amount: number | null): string | null => (amount === null ? null : formatAmount(amount));
  if (record.kind === 'bank-return') {
    const { reference, name, amount, state, bank, codes, service } = record;
    const meaning = explainCodes(bank, codes, service)
      .map((sentence) => sentence[language])
      .join(' ');
    return {
      reference,
      name,
      amount: money(amount),
      state: bankStateNames[state][language],
      codes: codes.join(' '),
      meaning,
    };
  }
  const who = {
    ...(record.kind !== 'income-reports' && { registration: record.registration }),
    name: record.name,
    cpf: record.cpf && formatCpf(record.cpf),
    companyCnpj: record.companyCnpj && formatTaxId(record.companyCnpj),
  };
  if (record.kind === 'income-reports') {
    const { year, figures, pages } = record;
    const amounts = { taxableIncome: money(figures.taxableIncome), irrf: money(figures.irrf) };
    return { ...who, year: year?.toString() ?? null, ...amounts, ...(pages && { pages: pages.join(', ') }) };
  }
  if (record.kind === 'benefits') {
    const benefitType = record.benefitType && benefitTypeNames[record.benefitType][language];
    const amounts = { amount: money(record.amount), workerShare: money(record.workerShare) };
    return { ...who, period: record.period && formatDay(record.period), benefitType, ...amounts };
  }
  if (record.kind === 'vacation-balances') {
    const each = (field: 'remainingDays' | 'takenDays' | 'soldDays' | 'absences'): [string, string] => [
      field,
      record.periods.map((period) => period[field] ?? '-').join(' / '),
    ];
    return {
      ...who,
      accrualStartDate: record.periods.map(({ start }) => formatDay(start)).join(' / '),
      ...Object.fromEntries((['remainingDays', 'takenDays', 'soldDays', 'absences'] as const).map(each)),
    };
  }
  if (record.kind === 'punches') {
    const punchTime = [record.at.slice(11), record.offset].filter(Boolean).join(' ');
    return {
      ...who,
      pis: record.pis && formatPis(record.pis),
      punchDate: formatDay(record.at.slice(0, 10)),
      punchTime,
    };
  }
  if (record.kind === 'bank-balances') {
    const days = { balanceDate: formatDay(record.day), expiryDate: record.expiresOn && formatDay(record.expiresOn) };
    return { ...who, hours: formatMinutes(record.minutes), ...days };
  }
  if (record.kind === 'mirrors') {
    const { period, firstDay, lastDay, pages } = record;
    const days = firstDay && lastDay && `${formatDay(firstDay)} – ${formatDay(lastDay)}`;
    return { ...who, period: period && formatDay(period), days, pages: pages?.join(', ') ?? null };
  }
  if (record.kind === 'workers') {
    const admissionDate = record.admissionDate && formatDay(record.admissionDate);
    return { ...who, position: record.position, admissionDate, salary: money(record.salary) };
  }
  return {
    ...who,
    period: record.period && formatDay(record.period),
    sheetType: record.sheetType && sheetTypeNames[record.sheetType][language],
    earnings: money(record.earnings),
    deductions: money(record.deductions),
    net: money(record.net),
  };
}

function* tableOf(kind: AnyRecord['kind'], records: AnyRecord[], language: Language): Generator<string> {
  const rows = records.filter((record) => record.kind === kind).map((record) => cellsOf(record, language));
  if (!rows[0]) return;
  const named =
    kind === 'bank-return' ? bankColumns : [...columnTargets[kind === 'mirrors' ? 'payslips' : kind], ...otherColumns];
  const header = Object.fromEntries(named.map(({ id, name }) => [id, name[language]]));
  const columns = Object.keys(rows[0]).map((id) => ({
    id,
    width: rows.reduce((widest, row) => Math.max(widest, row[id]?.length ?? 0), header[id]?.length ?? 0),
  }));
  for (const row of [header, ...rows]) {
    const cells = columns.map(({ id, width }) => (row[id] ?? '-')[amountFields.has(id) ? 'padStart' : 'padEnd'](width));
    yield `${cells.join('  ').trimEnd()}\n`;
  }
  yield '\n';
}

function* indexTable({ records }: IndexReading, language: Language): Generator<string> {
  if (records.length === 0) return;
  const line = (month: string, change: string): string => `${month.padEnd(7)}  ${change.padStart(10)}\n`;
  yield line(text('Mês', 'Month', 'Mes')[language], text('Variação', 'Change', 'Variación')[language]);
  for (const { month, percent } of records) yield line(formatDay(month), formatPercent(percent));
  yield '\n';
}

/** The records as a table, then the problems, then the counts. */
export function* readingAsText(reading: Inspected, language: Language): Generator<string> {
  if ('esocial' in reading && reading.kind !== 'workers') yield* tableOf('workers', reading.esocial.workers, language);
  if (reading.kind === 'index-values') yield* indexTable(reading, language);
  else for (const kind of recordKinds) yield* tableOf(kind, reading.records, language);
  for (const problem of reading.problems) {
    const { where, message, code } = describeProblem(problem, language);
    yield `${severityNames[problem.severity][language]} (${where}): ${message} [${code}]\n`;
  }
  const errors = reading.problems.filter((problem) => problem.severity === 'error').length;
  const counts = {
    read: reading.records.length,
    rejected: reading.rejectedCount,
    errors,
    warnings: reading.problems.length - errors,
  };
  yield `${say(summary, language, { kind: kindNames[reading.kind], ...counts })}\n`;
}
