import { languages } from '../../rules/language.ts';
import { fold } from '../../rules/names.ts';
import { type ColumnTarget, faultColumnName } from '../column-targets.ts';

/** What a header means, or null. */
export type Vocabulary = (header: string) => string | null;

/** Words that headers use for one another, so that a synonym is listed once and not in every spelling. */
const equivalents = {
  trabalhador:
    'funcionario funcionaria func colaborador colaboradora colab empregado empregada servidor employee worker staff empleado trabajador',
  nome: 'name nombre nm nom',
  codigo: 'cod cd code id',
  numero: 'n no nr nro num number',
  data: 'dt dat date fecha',
  valor: 'vl vlr val value amount importe monto',
  tipo: 'tp type kind',
  empresa: 'company empregador employer empleador',
  descricao: 'descr descric ds description descripcion',
  rubrica: 'evento verba item lancamento concepto event rubr',
  quantidade: 'qtd qtde qt quant qty quantity cantidad',
  provento:
    'vencimento venc vencto prov rendimento vantagem vantagen credito ganho earning credit haber habere ingreso percepcione',
  desconto: 'descto deducao deducoe debito deduction debit descuento deduccion deduccione',
  salario: 'sal salary sueldo wage',
  pagamento: 'pagto pgto pag payment pago pay',
  nascimento: 'nasc nascto birth nacimiento',
  admissao: 'adm admis admiss admission admision',
  telefone: 'tel fone phone telephone telefono',
  irrf: 'ir irf irpf',
  total: 'tot totai',
  calculo: 'calc',
  referencia: 'ref reference',
  dependente: 'dep depend dependent dependant',
};
const canonical = new Map(
  Object.entries(equivalents).flatMap(([word, others]) => others.split(' ').map((other) => [other, word])),
);
const fillers = new Set('de do da dos das del la el of the em para p a o e ou s r rs brl'.split(' '));
/** Tried without, when the whole header is unknown. */
const qualifiers = new Set(
  'trabalhador numero valor completo full atual current obrigatorio opcional principal'.split(' '),
);

/** Folded, with `camelCase` split and `C.P.F.` joined. */
export function wordsOf(header: string): string[] {
  const spaced = header.replace(/(\p{Ll})(\p{Lu})/gu, '$1 $2').replaceAll('%', ' percentual ');
  return fold(
    spaced.replace(/\b(?:\p{L}\.){2,}\p{L}?(?!\p{L})/gu, (initials) => `${initials.replaceAll('.', '')} `),
  ).split(' ');
}

function termsOf(header: string): string[] {
  return wordsOf(header)
    .filter((word) => word !== '' && !fillers.has(word))
    .map((word) => (word.length > 4 && !word.endsWith('ss') ? word.replace(/s$/, '') : word))
    .map((word) => canonical.get(word) ?? word);
}

const signatureOf = (terms: string[]): string => terms.toSorted().join(' ');
const runTogether = (header: string): string => fold(header).replaceAll(' ', '');

/** Knows each target by its id, by its name in every language, and by its synonyms (separated by commas). */
export function vocabulary(targets: ColumnTarget[], synonyms: Record<string, string>): Vocabulary {
  const [bySignature, byLetters] = [new Map<string, string>(), new Map<string, string>()];
  const learn = (id: string, header: string): void => {
    bySignature.set(signatureOf(termsOf(header)), id);
    for (const letters of [runTogether(header), termsOf(header).join('')]) if (letters) byLetters.set(letters, id);
  };
  for (const { id, name } of [...targets, { id: 'ignore', name: faultColumnName }]) {
    for (const header of [id, ...languages.map((language) => name[language])]) learn(id, header);
  }
  for (const [id, headers] of Object.entries(synonyms)) for (const header of headers.split(',')) learn(id, header);
  bySignature.delete('');

  const find = (header: string): string | undefined => {
    const terms = termsOf(header);
    return (
      bySignature.get(signatureOf(terms)) ??
      byLetters.get(runTogether(header)) ??
      bySignature.get(signatureOf(terms.filter((term) => !qualifiers.has(term))))
    );
  };
  // A hint on how to fill the column in is dropped, but not "(dependente)", which changes whose column it is.
  const hint = /[([][^)\]]*(\/|\$|aaaa|yyyy|somente|apenas|s[oó] |sem |com |only|d[ií]gitos|ex[.:])[^)\]]*[)\]]/gi;
  return (header) =>
    header.length > 80 || !/[\p{L}%]/u.test(header) ? null : (find(header) ?? find(header.replace(hint, '')) ?? null);
}

/** The synonyms of the columns that say who a row is about, which every kind of table has. */
export const identitySynonyms = {
  cpf: 'cpf mf, cpf trab, cic, ra cic, numcpf, nrcpf, documento cpf, tax id, taxpayer id',
  name: 'trabalhador, nome trab, nome civil, nomefuncionario, nomecompleto, nomecolaborador, nomfun, ra nome, nombre y apellido',
  registration:
    'mat, matr, matric, registro, chapa, codigo trabalhador, numero trabalhador, codigo matricula, matricula esocial, ' +
    'cadastro, numcad, ra mat, re, drt, cracha, prontuario, legajo, badge, registration id, codigo folha',
  companyCnpj:
    'cnpj, cnpj cpf empresa, cnpj cei, cnpj filial, cnpj estabelecimento, inscricao empresa, cgc, company tax id',
  companyName: 'nome empresa, razao social, razao social empresa, razon social, nome fantasia',
  position:
    'funcao, cargo funcao, nome cargo, descricao cargo, desc cargo, descricao funcao, nome funcao, ocupacao, job, job title, title, role, puesto',
  cbo: 'codigo cbo, cbo cargo, cbo 2002',
  admissionDate:
    'admissao, admitido, dtadmissao, datadm, ra admissa, contratacao, data contratacao, data inicio, data entrada, ' +
    'hire date, hired, hired on, hired at, hiring date, start date, fecha de ingreso, fecha de alta, fecha de contratacion',
  dependents: 'dependentes ir, quantidade dependentes, quantidade dependentes ir, dependentes imposto renda',
  /** Only its values or its neighbours tell what these are. */
  code: 'codigo',
  document: 'documento, doc, document, cpf cnpj, cnpj cpf',
};

export const departmentSynonyms =
  'departamento, depto, dpto, dept, setor, area, secao, lotacao, alocacao, centro custo, c custo, department, sector, ' +
  'cost center, nome departamento, descricao departamento, nome setor, local trabalho, posto, posto trabalho';
