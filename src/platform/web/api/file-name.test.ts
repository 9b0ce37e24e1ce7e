import { expect, test } from 'vitest';
import { fileNameOf } from './file-name.ts';

test.each([
  [`attachment; filename="relatorio.xlsx"; filename*=UTF-8''relat%C3%B3rio.xlsx`, 'relatório.xlsx'],
  [`attachment; filename="a; b.pdf"`, 'a; b.pdf'],
  [`attachment; filename=a.pdf; filename*=UTF-8''%E0%A4`, 'a.pdf'],
  ['inline', null],
])('%s names %s', (header, name) => {
  expect(fileNameOf(header)).toBe(name);
});
