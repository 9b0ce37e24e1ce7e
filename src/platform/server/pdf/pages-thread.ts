import { openPageSource } from '../../../formats/pdf/copy-pages.ts';
import { serve } from '../threads/serve.ts';

type PageSource = Awaited<ReturnType<typeof openPageSource>>;

// On payday everyone asks for pages of the same few files, and parsing a file costs far more than copying a page.
const keptSources = 3;
const sources = new Map<string, Promise<PageSource>>();

const tasks = {
  /** Gives `missing` when it needs the bytes, and `unsafe` when it cannot vouch for a copy. */
  async copy(request: {
    key: string;
    pages: number[];
    bytes?: Uint8Array;
  }): Promise<Uint8Array | 'missing' | 'unsafe'> {
    const source = sources.get(request.key) ?? (request.bytes && openPageSource(request.bytes));
    if (!source) return 'missing';
    sources.delete(request.key);
    sources.set(request.key, source);
    for (const key of [...sources.keys()].slice(0, -keptSources)) sources.delete(key);
    return source.then((opened) => opened.copy(request.pages)).catch(() => 'unsafe' as const);
  },
};

export type PageTasks = typeof tasks;
serve(tasks);
