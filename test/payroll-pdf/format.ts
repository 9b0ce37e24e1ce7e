const months = 'Janeiro Fevereiro Março Abril Maio Junho Julho Agosto Setembro Outubro Novembro Dezembro'.split(' ');
const typeNames = {
  monthly: 'Folha Mensal',
  advance: 'Adiantamento',
  vacation: 'Férias',
  'thirteenth-advance': 'Adiantamento 13º Salário',
  thirteenth: '13º Salário',
  termination: 'Rescisão',
  'profit-sharing': 'Participação nos Lucros',
  supplementary: 'Folha Complementar',
};

export function money(centavos) {
  const digits = String(Math.abs(centavos)).padStart(3, '0');
  return `${centavos < 0 ? '-' : ''}${digits.slice(0, -2).replace(/\B(?=(\d{3})+$)/g, '.')},${digits.slice(-2)}`;
}

/** Everything that a layout may print about a payslip, as text. */
export function printable(payslip) {
  const [year, month] = payslip.period.split('-');
  const total = (side) => payslip.items.reduce((sum, item) => sum + (item[side] ?? 0), 0);
  const { earnings = total('earning'), deductions = total('deduction'), net = earnings - deductions } = payslip;
  const lastDay = new Date(Date.UTC(Number(year), Number(month), 0)).getUTCDate();
  const next = new Date(Date.UTC(Number(year), Number(month), 5)).toISOString().slice(0, 10);
  return {
    name: payslip.name,
    registration: String(payslip.registration ?? ''),
    rawCpf: payslip.cpf ?? '',
    cpf: (payslip.cpf ?? '').replace(/^(\d{3})(\d{3})(\d{3})(\d{2})$/, '$1.$2.$3-$4'),
    rawCnpj: payslip.companyCnpj,
    cnpj: payslip.companyCnpj.replace(/^(\w{2})(\w{3})(\w{3})(\w{4})(\d{2})$/, '$1.$2.$3/$4-$5'),
    company: payslip.companyName ?? 'EMPRESA EXEMPLO LTDA',
    position: payslip.position ?? 'AUXILIAR ADMINISTRATIVO',
    admission: '10/09/2018',
    year,
    month,
    monthName: months[Number(month) - 1],
    range: `01/${month}/${year} a ${lastDay}/${month}/${year}`,
    paid: next.split('-').reverse().join('/'),
    type: typeNames[payslip.sheetType ?? 'monthly'],
    earnings: money(earnings),
    deductions: money(deductions),
    net: money(net),
    base: money(earnings),
    fgts: money(Math.floor(earnings * 0.08)),
    items: payslip.items.map((item) => ({
      code: String(item.code ?? ''),
      description: item.description,
      reference: item.reference ?? '',
      earning: item.earning ? money(item.earning) : '',
      deduction: item.deduction ? money(item.deduction) : '',
      value: money(item.earning || item.deduction || 0),
    })),
  };
}
