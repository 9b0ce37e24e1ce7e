import { formatPeriod } from './calendar.ts';

// Amounts and dates "por extenso", as Brazilian documents write them.

const units = `zero um dois três quatro cinco seis sete oito nove dez onze doze treze quatorze quinze dezesseis
  dezessete dezoito dezenove`.split(/\s+/);
const tens = 'vinte trinta quarenta cinquenta sessenta setenta oitenta noventa'.split(' ');
const hundreds = 'cento duzentos trezentos quatrocentos quinhentos seiscentos setecentos oitocentos novecentos'.split(
  ' ',
);
const scales = ['milh', 'bilh', 'trilh'];

function belowThousand(number: number): string {
  if (number === 100) return 'cem';
  const rest = number % 100;
  const small =
    rest < 20 ? [rest > 0 && units[rest]] : [tens[Math.floor(rest / 10) - 2], rest % 10 > 0 && units[rest % 10]];
  return [hundreds[Math.floor(number / 100) - 1], ...small].filter(Boolean).join(' e ');
}

function groupInWords(group: number, scale: number): string {
  if (scale === 0) return belowThousand(group);
  if (scale === 1) return group === 1 ? 'mil' : `${belowThousand(group)} mil`;
  return `${belowThousand(group)} ${scales[scale - 2]}${group === 1 ? 'ão' : 'ões'}`;
}

function numberInWords(number: number): string {
  const groups = [4, 3, 2, 1, 0]
    .map((scale) => ({ scale, group: Math.floor(number / 1000 ** scale) % 1000 }))
    .filter(({ group }) => group > 0);
  const words = groups.map(({ group, scale }, at) => {
    // Only a last group that is round, or under a hundred, is joined by "e".
    const joined = at > 0 && at === groups.length - 1 && (group < 100 || group % 100 === 0);
    return `${joined ? 'e ' : ''}${groupInWords(group, scale)}`;
  });
  return words.join(' ');
}

/** `dois mil oitocentos e sessenta reais e cinco centavos`. */
export function moneyInWords(amount: number): string {
  if (amount === 0) return 'zero real';
  if (amount < 0) return `menos ${moneyInWords(-amount)}`;
  const [reais, cents] = [Math.floor(amount / 100), amount % 100];
  const currency = reais === 1 ? 'real' : reais % 1_000_000 === 0 ? 'de reais' : 'reais';
  return [
    reais > 0 && `${numberInWords(reais)} ${currency}`,
    cents > 0 && `${numberInWords(cents)} ${cents === 1 ? 'centavo' : 'centavos'}`,
  ]
    .filter(Boolean)
    .join(' e ');
}

/** `1º de março de 2026`. */
export function dayInWords(day: string): string {
  const number = Number(day.slice(8));
  return `${number === 1 ? '1º' : number} de ${formatPeriod(day.slice(0, 7), 'pt-BR')}`;
}
