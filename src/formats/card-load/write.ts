export interface IssuerLoad {
  id: string;
  /** From 1, for each company. */
  number: number;
  companyTaxId: string;
  day: string;
  lines: readonly { serial: number; lastFour: string; amount: number }[];
}

const letters = { credit: 'D', withdrawal: 'W', block: 'B', unblock: 'U', replacement: 'R' } as const;

export interface IssuerInstruction {
  number: number;
  kind: keyof typeof letters;
  serial: number;
  lastFour: string;
  amount: number | null;
  newSerial: number | null;
  newLastFour: string | null;
}

export interface IssuerInstructions {
  id: string;
  /** From 1, for the whole portal. */
  number: number;
  day: string;
  /** In the order in which the issuer must carry them out. */
  lines: readonly IssuerInstruction[];
}

// The layouts are in docs/cards.md. They are ASCII, and name no worker.

const fileOf = (records: (string | number | null)[][]): string =>
  records.map((fields) => `${fields.join(';')}\r\n`).join('');

export function writeLoadFile({ id, number, companyTaxId, day, lines }: IssuerLoad): string {
  const records = [
    ['H', 'CRACHA-CARGA', 1, companyTaxId, number, id, day.replaceAll('-', '')],
    ...lines
      .toSorted((one, other) => one.serial - other.serial)
      .map(({ serial, lastFour, amount }, at) => ['D', at + 1, serial, lastFour, amount]),
    ['T', lines.length, lines.reduce((total, { amount }) => total + amount, 0)],
  ];
  return fileOf(records);
}

export function writeInstructionFile({ id, number, day, lines }: IssuerInstructions): string {
  const totalOf = (wanted: IssuerInstruction['kind']): number =>
    lines.reduce((total, { kind, amount }) => total + (kind === wanted ? (amount ?? 0) : 0), 0);
  return fileOf([
    ['H', 'CRACHA-INSTRUCOES', 1, null, number, id, day.replaceAll('-', '')],
    ...lines.map((line, at) => [
      ...[letters[line.kind], at + 1, line.serial, line.lastFour, line.amount],
      ...[line.number, line.newSerial, line.newLastFour],
    ]),
    ['T', lines.length, totalOf('credit'), totalOf('withdrawal')],
  ]);
}
