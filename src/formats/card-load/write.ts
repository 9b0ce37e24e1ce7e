export interface IssuerLoad {
  id: string;
  /** From 1, for each company. */
  number: number;
  companyTaxId: string;
  day: string;
  lines: readonly { serial: number; lastFour: string; amount: number }[];
}

/** The layout is in docs/cards.md. It is ASCII, and names no worker. */
export function writeLoadFile({ id, number, companyTaxId, day, lines }: IssuerLoad): string {
  const records = [
    ['H', 'CRACHA-CARGA', 1, companyTaxId, number, id, day.replaceAll('-', '')],
    ...lines
      .toSorted((one, other) => one.serial - other.serial)
      .map(({ serial, lastFour, amount }, at) => ['D', at + 1, serial, lastFour, amount]),
    ['T', lines.length, lines.reduce((total, { amount }) => total + amount, 0)],
  ];
  return records.map((fields) => `${fields.join(';')}\r\n`).join('');
}
