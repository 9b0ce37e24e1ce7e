export interface FileRules {
  /** Such as `['.pdf', '.xlsx']`. The server still decides by the content. */
  extensions: readonly string[];
  maxFiles: number;
  maxMegabytes: number;
}

export type FileFault = 'extension' | 'empty' | 'tooLarge' | 'repeated' | 'tooMany';

export interface Admission {
  files: File[];
  refused: { name: string; fault: FileFault }[];
}

function findFault(file: File, held: File[], rules: FileRules): FileFault | null {
  if (!rules.extensions.some((extension) => file.name.toLowerCase().endsWith(extension))) return 'extension';
  if (file.size === 0) return 'empty';
  if (file.size > rules.maxMegabytes * 1024 * 1024) return 'tooLarge';
  if (held.some(({ name, size }) => name === file.name && size === file.size)) return 'repeated';
  return held.length >= rules.maxFiles ? 'tooMany' : null;
}

/** Adds the files that pass. Where only one is taken, a new one replaces the old. */
export function admitFiles(held: File[], offered: File[], rules: FileRules): Admission {
  const files = rules.maxFiles === 1 ? [] : [...held];
  const refused: Admission['refused'] = [];
  for (const file of offered) {
    const fault = findFault(file, files, rules);
    if (fault) refused.push({ name: file.name, fault });
    else files.push(file);
  }
  return { files: files.length > 0 ? files : held, refused };
}
