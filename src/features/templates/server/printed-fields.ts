import { addDays, formatDay } from '../../../rules/calendar.ts';
import { formatCpf, formatPhone, formatPis, formatTaxId, formatZip } from '../../../rules/identity.ts';
import { dayInWords, moneyInWords } from '../../../rules/in-words.ts';
import { formatMoney } from '../../../rules/money.ts';
import type { AccountType, MaritalStatus, TerminationReason } from '../../../rules/worker.ts';
import type { companies } from '../../companies/server/tables.ts';
import type { people } from '../../identity/server/tables.ts';
import type { Terms } from '../../workers/server/index.ts';
import type { contracts, workers } from '../../workers/server/tables.ts';
import type { MergeField } from '../fields.ts';

// Documents are in Portuguese, whatever the language of whoever issues them.

interface Facts {
  person: typeof people.$inferSelect;
  worker: typeof workers.$inferSelect;
  contract: typeof contracts.$inferSelect;
  company: typeof companies.$inferSelect;
  terms: Terms | undefined;
  manager: string | null;
  unitNames: ReadonlyMap<string, string>;
  today: string;
}

const maritalStems: Record<Exclude<MaritalStatus, 'other'>, string> = {
  single: 'solteir',
  married: 'casad',
  divorced: 'divorciad',
  widowed: 'viúv',
  separated: 'separad',
};
const endings = { female: 'a', male: 'o', unknown: 'o(a)' };

const accountTypes: Record<AccountType, string> = {
  checking: 'conta corrente',
  savings: 'poupança',
  salary: 'conta salário',
  benefit: 'conta benefício',
  'salary-card': 'cartão salário',
  'prepaid-card': 'cartão pré-pago',
};

const terminationReasons: Record<TerminationReason, string> = {
  dismissal: 'dispensa sem justa causa',
  'dismissal-for-cause': 'dispensa por justa causa',
  resignation: 'pedido de demissão',
  'mutual-agreement': 'acordo entre as partes',
  'end-of-term': 'término do contrato',
  retirement: 'aposentadoria',
  death: 'falecimento',
  'company-transfer': 'transferência para outra empresa',
  other: 'outro motivo',
};

function shown<Value>(
  value: Value | null | undefined,
  format: (value: Value) => string | undefined = String,
): string | null {
  return value === null || value === undefined ? null : (format(value) ?? null);
}

/** An address with no street, city or state would lead nowhere, and counts as missing. */
function fullAddress({
  street,
  streetNumber,
  complement,
  neighborhood,
  city,
  state,
  zip,
}: Facts['worker']): string | null {
  if (!street || !city || !state) return null;
  const parts = [
    street,
    streetNumber,
    complement,
    neighborhood,
    `${city}/${state}`,
    zip && `CEP\u00a0${formatZip(zip)}`,
  ];
  return parts.filter(Boolean).join(', ');
}

export function printedFields(facts: Facts): Record<MergeField, string | null> {
  const { person, worker, contract, company, terms, today } = facts;
  const unit = (id: string): string | undefined => facts.unitNames.get(id);
  // The day of admission is the first.
  const contractDay = (number: number): string | null =>
    shown(contract.admissionDate, (day) => formatDay(addDays(day, number - 1)));
  return {
    'worker.name': person.name,
    'worker.cpf': formatCpf(person.cpf),
    'worker.rg': worker.rg,
    'worker.pis': shown(worker.pis, formatPis),
    'worker.ctps': worker.ctps,
    'worker.birthDate': shown(worker.birthDate, formatDay),
    'worker.birthplace': worker.birthplace,
    'worker.maritalStatus': shown(worker.maritalStatus, (status) =>
      status === 'other' ? 'outro' : maritalStems[status] + endings[worker.sex ?? 'unknown'],
    ),
    'worker.motherName': worker.motherName,
    'worker.fatherName': worker.fatherName,
    'worker.dependents': shown(worker.dependents),
    'worker.email': person.email,
    'worker.cellPhone': shown(person.cellPhone, formatPhone),
    'address.full': fullAddress(worker),
    'address.street': worker.street,
    'address.number': worker.streetNumber,
    'address.complement': worker.complement,
    'address.neighborhood': worker.neighborhood,
    'address.city': worker.city,
    'address.state': worker.state,
    'address.zip': shown(worker.zip, formatZip),
    'contract.registration': contract.registration,
    'contract.position': shown(terms?.position),
    'contract.cbo': shown(terms?.cbo),
    'contract.level': shown(terms?.level),
    'contract.workload': shown(terms?.workload),
    'contract.salary': shown(terms?.salary, formatMoney),
    'contract.salaryInWords': shown(terms?.salary, moneyInWords),
    'contract.paymentDay': shown(contract.paymentDay),
    'contract.manager': facts.manager,
    'contract.terminationReason': shown(contract.terminationReason, (reason) => terminationReasons[reason]),
    'bank.name': contract.bankName,
    'bank.number': contract.bankNumber,
    'bank.agency': contract.agency,
    'bank.account': contract.account,
    'bank.accountType': shown(contract.accountType, (type) => accountTypes[type]),
    'bank.pixKey': contract.pixKey,
    'company.name': company.name,
    'company.tradeName': company.tradeName,
    'company.taxId': formatTaxId(company.taxId),
    'company.branch': shown(terms?.branchId, unit),
    'company.taker': shown(terms?.takerId, unit),
    'company.allocation': shown(terms?.allocationId, unit),
    'date.today': formatDay(today),
    'date.todayInWords': dayInWords(today),
    'date.admission': shown(contract.admissionDate, formatDay),
    'date.admissionInWords': shown(contract.admissionDate, dayInWords),
    'date.day30': contractDay(30),
    'date.day45': contractDay(45),
    'date.day90': contractDay(90),
    'date.termination': shown(contract.terminationDate, formatDay),
    'date.terminationInWords': shown(contract.terminationDate, dayInWords),
  };
}
