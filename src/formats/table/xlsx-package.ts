// The parts of a workbook that surround its sheets.

const schemas = 'http://schemas.openxmlformats.org';
const relationships = `${schemas}/officeDocument/2006/relationships`;
const contentType = 'application/vnd.openxmlformats-officedocument.spreadsheetml';
export const spreadsheetNamespace = `${schemas}/spreadsheetml/2006/main`;

/** Positions in `cellXfs`, below. */
export const styles = {
  text: 1,
  money: 2,
  integer: 3,
  day: 4,
  header: 5,
  decimal: 6,
  duration: 7,
  percent: 8,
  month: 9,
  'wall-time': 10,
};

const style = (format: number, font = 0): string =>
  `<xf numFmtId="${format}" fontId="${font}" fillId="0" borderId="0" xfId="0" applyNumberFormat="1" applyFont="1"/>`;

const styleSheet = [
  `<styleSheet xmlns="${spreadsheetNamespace}"><numFmts count="5">`,
  '<numFmt numFmtId="164" formatCode="&quot;R$&quot;\\ #,##0.00;\\-&quot;R$&quot;\\ #,##0.00"/>',
  '<numFmt numFmtId="165" formatCode="dd/mm/yyyy"/>',
  '<numFmt numFmtId="166" formatCode="[hh]:mm"/>',
  '<numFmt numFmtId="167" formatCode="mm/yyyy"/>',
  '<numFmt numFmtId="168" formatCode="dd/mm/yyyy\\ hh:mm"/></numFmts>',
  '<fonts count="2"><font><sz val="11"/><name val="Calibri"/></font>',
  '<font><b/><sz val="11"/><name val="Calibri"/></font></fonts>',
  '<fills count="2"><fill><patternFill patternType="none"/></fill><fill><patternFill patternType="gray125"/></fill></fills>',
  '<borders count="1"><border><left/><right/><top/><bottom/><diagonal/></border></borders>',
  '<cellStyleXfs count="1"><xf numFmtId="0" fontId="0" fillId="0" borderId="0"/></cellStyleXfs>',
  `<cellXfs count="11">${style(0)}${style(49)}${style(164)}${style(1)}${style(165)}${style(49, 1)}`,
  `${style(2)}${style(166)}${style(10)}${style(167)}${style(168)}</cellXfs>`,
  '<cellStyles count="1"><cellStyle name="Normal" xfId="0" builtinId="0"/></cellStyles></styleSheet>',
].join('');

const entities: Record<string, string> = { '&': '&amp;', '<': '&lt;', '>': '&gt;', '"': '&quot;', _: '_x005F_' };

/** Drops the characters that XML cannot hold. `_x0041_` is Excel's own escape, so its underscore is escaped too. */
export function escapeXml(text: string): string {
  return text.replace(
    /[&<>"]|_(?=x[\dA-Fa-f]{4}_)|(?![\t\n\r])[\p{Cc}\p{Cs}\ufffe\uffff]/gu,
    (mark) => entities[mark] ?? '',
  );
}

/** Excel refuses a workbook whose sheet names repeat, pass 31 characters or hold certain marks. */
function allowedNames(names: string[]): string[] {
  const taken = new Set<string>();
  return names.map((wanted, at) => {
    const base =
      wanted
        .replace(/[\\/?*:[\]]/g, '-')
        .slice(0, 31)
        .replace(/^'+|'+$/g, '')
        .trim() || String(at + 1);
    let name = base;
    for (let repeat = 2; taken.has(name.toLowerCase()); repeat += 1) name = `${base.slice(0, 23)} (${repeat})`;
    taken.add(name.toLowerCase());
    return name;
  });
}

export function packageParts(sheetNames: string[]): [path: string, xml: string][] {
  const eachSheet = (xmlOf: (number: number, name: string) => string): string =>
    allowedNames(sheetNames)
      .map((name, at) => xmlOf(at + 1, escapeXml(name)))
      .join('');
  const link = (id: string, type: string, target: string): string =>
    `<Relationship Id="${id}" Type="${relationships}/${type}" Target="${target}"/>`;
  const links = (xml: string): string =>
    `<Relationships xmlns="${schemas}/package/2006/relationships">${xml}</Relationships>`;
  const typed = (part: string, type: string): string =>
    `<Override PartName="/xl/${part}.xml" ContentType="${contentType}.${type}+xml"/>`;

  const parts = {
    '[Content_Types].xml': [
      `<Types xmlns="${schemas}/package/2006/content-types">`,
      '<Default Extension="rels" ContentType="application/vnd.openxmlformats-package.relationships+xml"/>',
      '<Default Extension="xml" ContentType="application/xml"/>',
      typed('workbook', 'sheet.main'),
      typed('styles', 'styles'),
      eachSheet((number) => typed(`worksheets/sheet${number}`, 'worksheet')),
      '</Types>',
    ].join(''),
    '_rels/.rels': links(link('rId1', 'officeDocument', 'xl/workbook.xml')),
    'xl/workbook.xml': [
      `<workbook xmlns="${spreadsheetNamespace}" xmlns:r="${relationships}"><bookViews><workbookView/></bookViews><sheets>`,
      eachSheet((number, name) => `<sheet name="${name}" sheetId="${number}" r:id="rId${number}"/>`),
      '</sheets></workbook>',
    ].join(''),
    'xl/_rels/workbook.xml.rels': links(
      eachSheet((number) => link(`rId${number}`, 'worksheet', `worksheets/sheet${number}.xml`)) +
        link(`rId${sheetNames.length + 1}`, 'styles', 'styles.xml'),
    ),
    'xl/styles.xml': styleSheet,
  };
  return Object.entries(parts).map(([path, xml]) => [
    path,
    `<?xml version="1.0" encoding="UTF-8" standalone="yes"?>${xml}`,
  ]);
}
