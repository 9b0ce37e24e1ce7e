import { execFileSync } from 'node:child_process';
import jsQR from 'jsqr';
import { expect, test } from 'vitest';
import { aTitle, itauPayer } from '../../../test/cnab.ts';
import { hasPdfTools, visibleText } from '../../../test/pdf-tools.ts';
import { makePixCode } from '../../rules/banking/pix.ts';
import { drawBoleto } from './draw.ts';

const pixCode = makePixCode({ key: '11222333000181', name: 'Empresa Exemplo', city: 'São Paulo', amount: 149_990 });
const boleto = { ...aTitle('B1'), beneficiary: itauPayer, description: 'Saldo para benefícios', pixCode };
const dotsPerInch = 300;

function render(pdf) {
  const picture = execFileSync('pdftoppm', ['-gray', '-r', `${dotsPerInch}`, '-y', '2000'], {
    input: pdf,
    maxBuffer: 2 ** 25,
  });
  const [header, width, height] = /^P5\s(\d+) (\d+)\s255\s/.exec(picture.toString('latin1', 0, 30));
  return { width: Number(width), height: Number(height), grey: picture.subarray(header.length) };
}

/** Reads one row as a scanner would. It shares no table with the writer: wide elements weigh 1, 2, 4, 7 and 0. */
function scan(row) {
  const runs =
    Array.from(row, (grey) => (grey < 128 ? '#' : ' '))
      .join('')
      .trim()
      .match(/#+| +/g) ?? [];
  if (runs.length !== 4 + 44 * 5 + 3) return null;
  const length = runs.join('').length;
  const wide = runs.map((run) => Number(run.length > length / runs.length));
  if (wide.slice(0, 4).join('') !== '0000' || wide.slice(-3).join('') !== '100') return null;
  const digitAt = (first) =>
    [1, 2, 4, 7, 0].reduce((total, weight, at) => total + weight * wide[first + 2 * at], 0) % 11;
  const digits = Array.from({ length: 44 }, (_, at) => digitAt(4 + 10 * Math.floor(at / 2) + (at % 2))).join('');
  return `${digits} ${Math.round((length / dotsPerInch) * 25.4)} mm`;
}

test.skipIf(!hasPdfTools)('the barcode and the Pix code are read back from the printed page', async () => {
  const { width, height, grey } = render(await drawBoleto(boleto));
  const scans = Array.from({ length: height }, (_, y) => y)
    .filter((y) => y % 20 === 0)
    .map((y) => scan(grey.subarray(y * width, (y + 1) * width)));
  const pixels = new Uint8ClampedArray(grey.length * 4);
  for (let at = 0; at < pixels.length; at++) pixels[at] = grey[at >> 2];

  expect(new Set(scans.filter(Boolean))).toEqual(new Set(['34193168700001499901090000000320057123457000 103 mm']));
  expect(jsQR(pixels, width, height)?.data).toBe(pixCode);
});

test.skipIf(!hasPdfTools)('a long name in any script leaves the figures on one page', async () => {
  const payer = { ...boleto.payer, name: 'Łucja D’Ávila 王 '.repeat(12) };
  const text = visibleText(await drawBoleto({ ...boleto, payer, pixCode: null }));

  for (const printed of [
    '34191.09008 00000.320051 71234.570001 3 16870000149990',
    '109/00000003-2',
    '1.499,90',
    '10/01/2027',
    '529.982.247-25',
  ])
    expect(text).toContain(printed);
  expect(text.match(/\f/g)).toHaveLength(1);
  expect(text).not.toContain('Pix');
});
