import { describe, expect, test } from 'vitest';
import { languages } from '../../rules/language.ts';

type Messages = { [key: string]: string | Messages };

const files = import.meta.glob<Messages>('/src/**/locales/{pt-BR,en-US,es}.ts', { import: 'default', eager: true });
const folders = [...new Set(Object.keys(files).map((path) => path.replace(/\/[^/]+$/, '')))];

/** Each key with the names of its placeholders. A singular may spell its count out. */
function outline(messages: Messages, prefix = ''): string[] {
  return Object.entries(messages)
    .flatMap(([key, message]) => {
      if (typeof message !== 'string') return outline(message, `${prefix}${key}.`);
      const names = [...message.matchAll(/\{\{\s*(\w+)/g)]
        .map(([, name]) => name)
        .filter((name) => name !== 'count' || !/_(zero|one)$/.test(key));
      return `${prefix}${key}(${[...new Set(names)].sort()})${message.trim() ? '' : ' is blank'}`;
    })
    .sort();
}

describe.each(folders)('%s', (folder) => {
  const portuguese = outline(files[`${folder}/pt-BR.ts`] ?? {});

  test.each(languages.slice(1))('%s has the keys and placeholders of the Portuguese', (language) => {
    expect(outline(files[`${folder}/${language}.ts`] ?? {})).toEqual(portuguese);
  });
});
