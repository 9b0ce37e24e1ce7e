import { expect, test } from 'vitest';
import { ana, aSheet, aWorkbook, bruno, carla, digits, problemsOf, readLines } from '../../../test/spreadsheets.ts';
import { readFile } from '../read-file.ts';

test.each([
  'NOME DO FUNCIONÁRIO;C.P.F.;Nº Matrícula;Dt. Nasc.;DT_ADMISSAO;Salário Base (R$)',
  'Colaborador(a) *;CPF (somente números);Chapa;Nascimento;Admitido em;Remuneração',
  'full_name;cpf;employee_id;date_of_birth;hire_date;salary',
  'nomeCompleto;numeroCpf;codFuncionario;dataNascimento;dataAdmissao;vlrSalario',
  'Nombre;Documento;Legajo;Fecha de nacimiento;Fecha de ingreso;Sueldo',
  'RA_NOME;RA_CIC;RA_MAT;RA_NASC;RA_ADMISSA;RA_SALARIO',
  'Empregado;CPF do empregado;Código;DATANASCIMENTO;Data Admissão (dd/mm/aaaa);Salário Bruto',
])('understands the header %s', async (header) => {
  expect(await readLines([header, `Ana Lima;${ana};007;01/01/1990;2020-03-04;R$ 2.500,00`])).toMatchObject({
    kind: 'workers',
    problems: [],
    records: [
      {
        name: 'Ana Lima',
        cpf: digits(ana),
        registration: '007',
        birthDate: '1990-01-01',
        admissionDate: '2020-03-04',
        salary: 250000,
      },
    ],
  });
});

test('numbers get their zeros back, and text keeps its own', async () => {
  const sheet = aSheet([
    ['CPF', 'Nome', 'CEP', 'Matrícula', 'Agência', 'CNPJ', 'Banco'],
    [1234567890, 'Carla Dias', 1310100, '000123', { t: 'n', v: 646, z: '0000' }, 191, 1],
    [1234567890, 'Carla Dias', '1310-100', '="0124"', '', 360305000104, '341 - Itaú'],
  ]);
  const reading = await readFile(aWorkbook({ Ativos: sheet }));

  expect(problemsOf(reading)).toEqual([]);
  expect(reading.records).toMatchObject([
    {
      cpf: digits(carla),
      zip: '01310100',
      registration: '000123',
      agency: '0646',
      companyCnpj: '00000000000191',
      bankNumber: '001',
    },
    { zip: '01310100', registration: '0124', companyCnpj: '00360305000104', bankNumber: '341', bankName: 'Itaú' },
  ]);
});

test.each(['xlsx', 'biff8'] as const)('date cells of %s keep their day, counted from 1900 or 1904', async (type) => {
  const born = (serial: number) => ({
    A: aSheet([
      ['Nome', 'CPF', 'Nascimento'],
      ['Ana', ana, { t: 'n', v: serial, z: 'm/d/yy' }],
    ]),
  });

  for (const file of [
    aWorkbook(born(32075), type),
    aWorkbook(born(32075 - 1462), type, { WBProps: { date1904: true } }),
  ]) {
    expect((await readFile(file)).records).toMatchObject([{ birthDate: '1987-10-25' }]);
  }
});

test('titles, blank columns, sections, totals, repeated headers and footers are not workers', async () => {
  const reading = await readLines([
    ';Alfa Ltda - CNPJ 11.222.333/0001-81;;;',
    '',
    ';Nome;;CPF;Salário',
    ';Setor: Vendas;;;',
    `;Ana Lima;;${ana};1.000,00`,
    ';Total Vendas;;;1.000,00',
    ';;;;',
    ';NOME;;CPF;SALÁRIO',
    `;Bruno Total;;${bruno};2.000,00`,
    ';TOTAL GERAL;;2;3.000,00',
    ';Emitido em 01/12/2026;;;Página 1 de 1',
  ]);

  expect(problemsOf(reading)).toEqual([]);
  expect(reading.records).toMatchObject([
    { name: 'Ana Lima', companyCnpj: '11222333000181', origin: { rows: [5] } },
    { name: 'Bruno Total', companyCnpj: '11222333000181', origin: { rows: [9] } },
  ]);
});

test('every sheet of workers is read, and the others are named', async () => {
  const file = aWorkbook(
    {
      Leia: aSheet([['Preencha uma linha por pessoa']]),
      Matriz: aSheet([
        ['Nome', 'CPF'],
        ['Ana Lima', ana],
      ]),
      Filial: aSheet([
        ['CPF', 'Funcionário'],
        [bruno, 'Bruno Reis'],
      ]),
      Dependentes: aSheet([
        ['Nome', 'CPF'],
        ['Carla Lima', carla],
      ]),
      Antiga: aSheet([
        ['Nome', 'CPF'],
        ['Carla Dias', carla],
      ]),
    },
    'xlsx',
    { Sheets: [{}, {}, {}, {}, { Hidden: 1 }] },
  );

  const { records, problems } = await readFile(file);

  expect(records).toMatchObject([{ name: 'Ana Lima' }, { name: 'Bruno Reis', origin: { sheet: 'Filial' } }]);
  expect(problems.map(({ severity, sheet }) => `${severity} ${sheet}`).sort()).toEqual([
    'warning Antiga',
    'warning Dependentes',
    'warning Leia',
  ]);
});

test('a wrong key field loses its row; a wrong detail only warns', async () => {
  const reading = await readLines([
    'Nome;CPF;Admissão;E-mail',
    'Ana Lima;529.982.247-26;;',
    'Ana Lima;5,29982E+10;;',
    'Davi Melo;;;',
    `Bruno Reis;${bruno};31/02/2020;`,
    `Carla Dias;${carla};;carla@`,
  ]);

  expect(problemsOf(reading)).toEqual([
    'error INVALID_CPF 2 CPF',
    'error SCIENTIFIC_NOTATION 3 CPF',
    'error MISSING_VALUE 4 CPF',
    'error INVALID_DATE 5 Admissão',
    'warning INVALID_EMAIL 6 E-mail',
  ]);
  expect(reading).toMatchObject({ rejectedCount: 4, records: [{ name: 'Carla Dias', email: null }] });
});

const withColumn = (header: string, first: string, second: string) =>
  readLines([`Nome;CPF;${header}`, `Ana;${ana};${first}`, `Bruno;${bruno};${second}`]);

test('the column decides what 1.234 is, or else it is reported', async () => {
  expect((await withColumn('Salário', '1.234', '980,50')).records[0]).toMatchObject({ salary: 123400 });
  expect((await withColumn('Salário', '1,234', '980.50')).records[0]).toMatchObject({ salary: 123400 });
  expect(problemsOf(await withColumn('Salário', '1.234', '980'))).toEqual(['error AMBIGUOUS_AMOUNT 2 Salário']);
  expect(problemsOf(await withColumn('Salário', '1.234', '980.50'))).toEqual(['error AMBIGUOUS_AMOUNT 2 Salário']);
});

test('dates have the day first unless the file proves otherwise', async () => {
  const american = await withColumn('Nascimento;Admissão', '12/25/1990;01/02/2024', '03/14/1985;03/04/2020');

  expect(american.records[0]).toMatchObject({ birthDate: '1990-12-25', admissionDate: '2024-01-02' });
  expect(problemsOf(american)).toContain('warning MONTH_FIRST_DATES 2 Admissão');
  expect(problemsOf(await withColumn('Admissão', '01/02/2024', '12/25/2020'))).toEqual([
    'error AMBIGUOUS_DATE 2 Admissão',
    'error INVALID_DATE 3 Admissão',
  ]);
});

test('a stray separator or a cut loses the row instead of shifting it', async () => {
  const reading = await readFile(
    Buffer.from(`Nome,CPF,Salário,Cargo\nAna,${ana},1.234,56,Caixa\nBruno,${bruno},900,Caixa\nCarla,${carla},9`),
  );

  expect(problemsOf(reading)).toEqual(['error TOO_MANY_CELLS 2', 'error CUT_ROW 4']);
});

test('one contract counts once, and one person may have two', async () => {
  const reading = await readLines([
    'Nome;CPF;Matrícula;Cargo',
    ...['1;Caixa', '1;Caixa', '01;Gerente', '2;Vigia'].map((rest) => `Ana;${ana};${rest}`),
  ]);

  expect(reading.records).toMatchObject([{ registration: '1' }, { registration: '2' }]);
  expect(problemsOf(reading)).toEqual(['warning DUPLICATE_ROW 3', 'error CONFLICTING_ROWS 4']);
});

test('unknown headers are offered for mapping, and the mapping reads them', async () => {
  const lines = ['Quem;Inscrição;Time;Cargo', `Ana Lima;${ana};Azul;Caixa`];
  const mappings = { workers: { quem: 'name', inscricao: 'cpf', cargo: 'ignore' } };

  const unmapped = await readLines(lines);
  const mapped = await readLines(lines, { mappings });

  expect(unmapped).toMatchObject({ kind: 'workers', records: [] });
  expect(unmapped.columns[0]).toEqual({ key: 'quem', header: 'Quem', samples: ['Ana Lima'], target: null });
  expect(problemsOf(unmapped)).toContain('error MISSING_COLUMN 1');
  expect(mapped.records).toMatchObject([{ name: 'Ana Lima', cpf: digits(ana), position: null }]);
  expect(problemsOf(mapped)).toEqual(['warning UNKNOWN_COLUMN 1 Time']);
});

test("a dependant's or a manager's CPF is not the worker's", async () => {
  const { records } = await readLines([
    'CPF do gestor;CPF (dependente);Nome da mãe;Nome;CPF',
    `${bruno};${carla};Rita;Ana;${ana}`,
  ]);

  expect(records).toMatchObject([{ cpf: digits(ana), name: 'Ana', manager: bruno, motherName: 'Rita' }]);
});

test('a file with no header is mapped by column letters, and keeps its first row', async () => {
  const lines = [`Ana;Lima;${ana}`, `Bruno;Reis;${bruno}`];

  expect(problemsOf(await readLines(lines))).toContain('error MISSING_COLUMN 1');
  expect(await readLines(lines, { mappings: { workers: { a: 'name', b: 'surname', c: 'cpf' } } })).toMatchObject({
    problems: [],
    records: [{ name: 'Ana Lima' }, { name: 'Bruno Reis' }],
  });
});

test('a shift and an allowance do not make a list of workers a payroll', async () => {
  const { kind } = await readLines(['Nome;CPF;Salário;Período;Adicional noturno', `Ana;${ana};1000;Noite;200`]);

  expect(kind).toBe('workers');
});

test('closed lists are read from their usual wordings', async () => {
  const { records } = await readLines([
    'Nome;CPF;Sexo;Estado Civil;Cor/Raça;Vínculo;PCD;Estado;Telefone;Tipo de conta',
    `Ana;${ana};Feminino;Casado(a);Parda;CLT;Não;São Paulo;(11) 98888-7777;Poupança`,
  ]);

  expect(records).toMatchObject([
    {
      sex: 'female',
      maritalStatus: 'married',
      race: 'brown',
      hiringRegime: 'employee',
      disability: false,
      state: 'SP',
      cellPhone: '+5511988887777',
      accountType: 'savings',
    },
  ]);
});

test("a bank's number that a spreadsheet wrote with decimals is still its number", async () => {
  const { records } = await readFile(
    Buffer.from('CPF;Nome;Banco\n529.982.247-25;Ana Souza;341.0\n012.345.678-90;Rui Lima;1,00\n'),
  );

  expect(records).toMatchObject([
    { bankNumber: '341', bankName: null },
    { bankNumber: '001', bankName: null },
  ]);
});
