import { parseMobile } from '../../rules/identity.ts';
import { fold } from '../../rules/names.ts';
import { columnTargets } from '../column-targets.ts';
import type { ColumnMapping } from '../reading.ts';
import type { Table } from '../table/find-tables.ts';
import { textOf } from '../table/sheet.ts';
import { findTargets, mostly, type TargetColumn } from '../table/targets.ts';
import { departmentSynonyms, identitySynonyms, vocabulary } from '../table/vocabulary.ts';

export const workerVocabulary = vocabulary(columnTargets.workers, {
  ...identitySynonyms,
  name: `${identitySynonyms.name}, primeiro nome, first name, given name`,
  surname: 'ultimo nome, last name, family name',
  birthDate:
    'nascimento, nascido, dtnascimento, dtnasc, datnas, ra nasc, dn, aniversario, data aniversario, birthday, dob, born',
  terminationDate:
    'desligamento, demissao, data demissao, rescisao, data rescisao, data saida, demitido, desligado em, data deslig, ' +
    'ra demissa, termination, end date, dismissal date, fecha de egreso, fecha de cese',
  salary:
    'salario base, salario mensal, salario bruto, salario contratual, salario nominal, remuneracao, remuneracao mensal, ' +
    'ordenado, vencimento base, ra salario, valsal, monthly salary, gross salary, base pay',
  branch: 'estabelecimento, unidade, loja, nome filial',
  taker: 'tomador servico, nome tomador, cliente, contratante, client',
  allocation: departmentSynonyms,
  manager:
    'gerente, supervisor, lider, chefe, chefia, superior, superior imediato, gestor imediato, gestor direto, nome gestor, ' +
    'cpf gestor, matricula gestor, email gestor, responsavel, manager name, reports to, jefe',
  email: 'email, email pessoal, email corporativo, endereco email, email address, mail, correo, correio eletronico',
  cellPhone: 'cel, telefone celular, telefone movel, whatsapp, celular whatsapp, mobile, mobile phone, cell, movil',
  homePhone: 'telefone residencial, fixo, landline',
  phone: 'telefone, telefone contato, contato',
  birthplace: 'cidade nascimento, local nascimento, municipio nascimento, cidade natal, place of birth',
  pis: 'pis pasep, pasep, nis, nit, pis nit, pis nis, pis pasep nit',
  ctps: 'carteira trabalho, ctps serie, carteira profissional',
  rg: 'identidade, carteira identidade, registro geral',
  maritalStatus: 'est civil',
  sex: 'genero, gender',
  race: 'raca, cor, etnia, raca etnia, ethnicity',
  fatherName: 'pai, father, padre, filiacao pai',
  motherName: 'mae, mother, madre, filiacao mae',
  apprentice: 'menor aprendiz, jovem aprendiz',
  disability: 'pcd, deficiencia, deficiente, portador deficiencia, possui deficiencia',
  zip: 'ra cep, cep residencial, cep endereco, postcode, postal',
  street: 'logradouro, rua, end, endereco residencial, address, street address, direccion, domicilio',
  streetNumber: 'numero, numero casa, numero residencia, numero logradouro',
  complement: 'compl, complemento endereco',
  neighborhood: 'neighbourhood, district',
  city: 'municipio, localidade, town',
  state: 'sigla uf, uf endereco, estado uf, provincia',
  workload:
    'jornada, jornada trabalho, horas mensais, horas semanais, horas mes, carga horaria mensal, carga horaria semanal, working hours',
  hiringRegime:
    'regime, vinculo, tipo vinculo, vinculo empregaticio, tipo contrato, tipo contratacao, contract type, employment type',
  leaveType: 'afastamento, motivo afastamento',
  bankName: 'nome banco',
  bankNumber: 'codigo banco, bank code, compe',
  agency: 'ag, agencia bancaria, codigo agencia, bank branch',
  account: 'conta corrente, conta bancaria, conta digito, bank account',
  pixKey: 'pix',
  pixKeyType: 'tipo chave, tipo pix',
  integrationId: 'codigo externo, external id',
});

export function findWorkerColumns(table: Table, mapping?: ColumnMapping): TargetColumn[] {
  const columns = findTargets(table, workerVocabulary, mapping);
  const has = (target: string): boolean => columns.some((column) => column.target === target);
  for (const column of columns.filter(({ mapped }) => !mapped)) {
    if (column.target === 'code') column.target = has('registration') ? null : 'registration';
    if (column.target === 'phone') {
      const isMobile = mostly(column, (cell) => parseMobile(textOf(cell)) !== null);
      column.target = isMobile && !has('cellPhone') ? 'cellPhone' : 'homePhone';
    }
    // With no address beside it, "Nº" only counts the rows.
    if (
      column.target === 'streetNumber' &&
      !columns.some((other) => other.target === 'street' && other.index < column.index)
    ) {
      column.target = null;
    }
  }
  return columns;
}

/** Dependants have names and CPFs too, and must never become workers. */
export function listsDependents(table: Table): boolean {
  const hasKinship = table.columns.some(
    ({ key }) => /\b(parentesco|kinship)\b/.test(key) && !/emergencia|contato/.test(key),
  );
  const isNamedSo = /^depend(i?ent|ant)e?s?$/.test(fold(table.sheet ?? ''));
  return isNamedSo || (hasKinship && !table.columns.some(({ label }) => workerVocabulary(label) === 'admissionDate'));
}
