import { execFileSync } from 'node:child_process';
import { lineOf } from '../src/features/templates/body.ts';

/** A paragraph for each line; `{{worker.name}}` is a field. */
export const written = (text) => ({
  kind: 'written',
  body: { type: 'doc', content: text.split('\n').map((line) => ({ type: 'paragraph', content: lineOf(line) })) },
});

/** The body of a call that saves a template. */
export async function aTemplateInput(
  hr,
  { text = 'Eu, {{worker.name}}, CPF {{worker.cpf}}, concordo.', ...rest } = {},
) {
  const typeId = rest.typeId ?? (await hr.read('/document-types')).items.find(({ key }) => key === 'agreement').id;
  return { name: 'Termo de teste', content: written(text), ...rest, typeId };
}

/** Takes `text` or `content`, and `name`, `asked`, `optional`, `mode`, `typeId` and `companyId`. */
export async function aTemplate(hr, options) {
  const { id } = await hr.ok('POST', '/templates', await aTemplateInput(hr, options));
  return hr.read(`/templates/${id}`);
}

/** Each word of a PDF with its place, as Poppler sees the page: cropped, and turned. */
export function wordsOn(bytes) {
  const pages = execFileSync('pdftotext', ['-bbox', '-cropbox', '-', '-'], { input: bytes }).toString().split('<page ');
  return pages.flatMap((words, page) =>
    [...words.matchAll(/xMin="(.+?)" yMin="(.+?)" xMax="(.+?)" yMax="(.+?)">(.*?)</g)].map((found) => {
      const [left, top, right, bottom] = found.slice(1, 5).map(Number);
      return { text: found[5], page, left, top, right, bottom };
    }),
  );
}
