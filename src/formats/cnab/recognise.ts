/** By its header, or by its other lines when the header is lost. CNAB 400 counts, so that it can be refused by name. */
export function isBankFile(content: string): boolean {
  const first = content.trimStart().slice(0, 240);
  return (
    isCnab400(first) ||
    /^\d{3}00000 {6}[ \d]{3}[0-2]/.test(first) ||
    /^\d{7}(1[CRT]\d{2}|3\d{5}[ABJPQTUZ])[ \d]{3}/.test(first)
  );
}

export const isCnab400 = (line: string): boolean => /^0(1REMESSA|2RETORNO)/i.test(line);
