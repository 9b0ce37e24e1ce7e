/** Each digit is five elements, two of them wide. */
const patterns = ['nnwwn', 'wnnnw', 'nwnnw', 'wwnnn', 'nnwnw', 'wnwnn', 'nwwnn', 'nnnww', 'wnnwn', 'nwnwn'];

/** Interleaved 2 of 5, as widths in narrow units: bar, space, bar… Of each pair of digits, one is the bars and one the spaces. */
export function interleaved2of5(digits: string): number[] {
  if (!/^(\d\d)+$/.test(digits)) throw new RangeError('Interleaved 2 of 5 takes pairs of digits');
  const pairs = (digits.match(/../g) ?? []).map((pair) => {
    const [bars = '', spaces = ''] = [...pair].map((digit) => patterns[Number(digit)]);
    return [...bars].map((bar, at) => bar + spaces.charAt(at)).join('');
  });
  return [...`nnnn${pairs.join('')}wnn`].map((element) => (element === 'w' ? 3 : 1));
}
