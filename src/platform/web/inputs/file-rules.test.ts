import { expect, test } from 'vitest';
import { admitFiles } from './file-rules.ts';

const aFile = (name: string, bytes = 10): File => new File([new Uint8Array(bytes)], name);
const rules = { extensions: ['.pdf'], maxFiles: 2, maxMegabytes: 1 };

test('each refused file has its reason, and the rest are kept', () => {
  const offered = [
    aFile('a.pdf'),
    aFile('b.exe'),
    aFile('c.pdf', 0),
    aFile('d.pdf', 2 ** 20 + 1),
    aFile('e.PDF'),
    aFile('f.pdf'),
  ];
  const { files, refused } = admitFiles([aFile('a.pdf')], offered, rules);

  expect(files.map(({ name }) => name)).toEqual(['a.pdf', 'e.PDF']);
  expect(refused.map(({ fault }) => fault)).toEqual(['repeated', 'extension', 'empty', 'tooLarge', 'tooMany']);
});

test('where one file is taken, only a good one replaces it', () => {
  const single = { ...rules, maxFiles: 1 };

  expect(admitFiles([aFile('a.pdf')], [aFile('b.pdf')], single).files[0]?.name).toBe('b.pdf');
  expect(admitFiles([aFile('a.pdf')], [aFile('b.exe')], single).files[0]?.name).toBe('a.pdf');
});
