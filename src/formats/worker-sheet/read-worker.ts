import type { WorkerField } from '../column-targets.ts';
import type { WorkerRecord } from '../records.ts';
import { parseYesOrNo } from '../table/cells/choice.ts';
import { parseBirthDay, parseDay } from '../table/cells/day.ts';
import type { CellParser } from '../table/cells/fault.ts';
import * as cells from '../table/cells/identity.ts';
import type { Row } from '../table/find-tables.ts';
import { textOf } from '../table/sheet.ts';
import type { TableReader } from '../table/table-reader.ts';
import { factsOf } from '../table/title-facts.ts';
import * as choices from './choices.ts';

const parseDependents = cells.wholeNumber(0, 99);
const parsePaymentDay = cells.wholeNumber(1, 31);

/**
 * A wrong CPF, name, employer, registration, date or salary is an error, and loses the row. Any other wrong cell is
 * a warning and stays empty: a mistyped phone number should not keep a worker from getting a payslip.
 */
export function readWorker(reader: TableReader, row: Row): WorkerRecord | null {
  const strict = <Value>(field: WorkerField, parse: CellParser<Value>): Value | null =>
    reader.read(row, reader.column(field), parse);
  const lenient = <Value>(field: WorkerField, parse: CellParser<Value>): Value | null =>
    reader.read(row, reader.column(field), parse, 'warning');
  const text = (field: WorkerField): string | null => lenient(field, cells.parseText);
  const code = (field: WorkerField): string | null => lenient(field, cells.parseCode);

  for (const column of [reader.column('cpf'), reader.column('name')]) {
    if (reader.cell(row, column) === null) reader.report('error', 'MISSING_VALUE', row, column);
  }
  const salary = reader.money(row, reader.column('salary'));
  if (salary !== null && salary < 0) {
    const column = reader.column('salary');
    reader.report('error', 'INVALID_AMOUNT', row, column, { value: textOf(reader.cell(row, column) ?? '') });
  }
  const worker: WorkerRecord = {
    kind: 'workers',
    origin: { sheet: reader.table.sheet, rows: [row.number] },
    cpf: strict('cpf', cells.parseCpf) ?? '',
    name: fullName(strict('name', cells.parseName) ?? '', text('surname')),
    birthDate: reader.day(row, reader.column('birthDate'), parseBirthDay),
    birthplace: text('birthplace'),
    pis: lenient('pis', cells.parsePis),
    ctps: code('ctps'),
    rg: code('rg'),
    maritalStatus: lenient('maritalStatus', choices.parseMaritalStatus),
    sex: lenient('sex', choices.parseSex),
    fatherName: text('fatherName'),
    motherName: text('motherName'),
    zip: lenient('zip', cells.parseZip),
    street: text('street'),
    streetNumber: code('streetNumber'),
    complement: text('complement'),
    neighborhood: text('neighborhood'),
    city: text('city'),
    state: lenient('state', choices.parseState),
    email: lenient('email', cells.parseEmail),
    cellPhone: lenient('cellPhone', cells.parseMobile),
    homePhone: lenient('homePhone', cells.parsePhone),
    apprentice: lenient('apprentice', parseYesOrNo),
    disability: lenient('disability', parseYesOrNo),
    race: lenient('race', choices.parseRace),
    integrationId: code('integrationId'),
    dependents: lenient('dependents', parseDependents),

    registration: strict('registration', cells.parseCode),
    companyCnpj: reader.column('companyCnpj')
      ? strict('companyCnpj', cells.parseEmployer)
      : factsOf(row.section).companyCnpj,
    companyName: text('companyName'),
    branch: text('branch'),
    taker: text('taker'),
    allocation: text('allocation'),
    manager: text('manager'),
    position: text('position'),
    cbo: code('cbo'),
    workload: text('workload'),
    admissionDate: reader.day(row, reader.column('admissionDate'), parseDay),
    terminationDate: reader.day(row, reader.column('terminationDate'), parseDay),
    salary,
    legalRegime: text('legalRegime'),
    level: text('level'),
    hiringRegime: lenient('hiringRegime', choices.parseHiringRegime),
    leaveType: lenient('leaveType', choices.parseLeaveType),
    ...bankOf(text('bankName'), text('bankNumber')),
    agency: code('agency'),
    account: code('account'),
    accountType: lenient('accountType', choices.parseAccountType),
    paymentDay: lenient('paymentDay', parsePaymentDay),
    paymentMethod: lenient('paymentMethod', choices.parsePaymentMethod),
    pixKey: code('pixKey'),
    pixKeyType: lenient('pixKeyType', choices.parsePixKeyType),
  };
  return reader.errorsOf.has(row) ? null : worker;
}

function fullName(name: string, surname: string | null): string {
  return surname === null || name.endsWith(` ${surname}`) ? name : `${name} ${surname}`;
}

/** Either column may hold the number, the name, or `341 - Itaú`. */
function bankOf(...texts: (string | null)[]): Pick<WorkerRecord, 'bankName' | 'bankNumber'> {
  const parts = texts.map((text) => /^(?:0?(\d{1,3})(?:(?:[.,]0+)?$|[ –-]+))?(.*)$/.exec(text ?? ''));
  return {
    bankName: parts.find((part) => part?.[2])?.[2] ?? null,
    bankNumber: parts.findLast((part) => part?.[1])?.[1]?.padStart(3, '0') ?? null,
  };
}
