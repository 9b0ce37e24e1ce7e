import type { Proof } from '../../formats/seal/check-proof.ts';
import { formatInstant } from '../../rules/calendar.ts';
import { type Language, type Text, text } from '../../rules/language.ts';

/** What vouches for the key that signed. */
export type Trust = 'given-key' | 'local-secret' | 'unconfirmed';

export const unusable = {
  'file-unreadable': text('Não foi possível ler o arquivo:', 'The file cannot be read:', 'No se pudo leer el archivo:'),
  'key-unreadable': text(
    '--key não é uma chave pública, uma impressão digital nem um arquivo com elas:',
    '--key is not a public key, a fingerprint or a file of them:',
    '--key no es una clave pública, una huella ni un archivo con ellas:',
  ),
};

const failed = text(
  'FALHOU: o arquivo não confere.',
  'FAILED: the file does not check out.',
  'FALLÓ: el archivo no coincide.',
);

const passed: Record<Trust, Text> = {
  'given-key': text(
    'VÁLIDO: nada foi alterado, e a assinatura é da chave informada.',
    'VALID: nothing was altered, and it was signed with the key that you gave.',
    'VÁLIDO: nada fue alterado, y la firma es de la clave indicada.',
  ),
  'local-secret': text(
    'VÁLIDO: nada foi alterado, e a assinatura é da instalação desta máquina.',
    "VALID: nothing was altered, and it was signed by this machine's installation.",
    'VÁLIDO: nada fue alterado, y la firma es de la instalación de esta máquina.',
  ),
  unconfirmed: text(
    'ÍNTEGRO, ORIGEM NÃO CONFIRMADA: o arquivo confere com a chave que ele mesmo traz, e qualquer um pode criar uma chave.\nCompare a impressão digital abaixo com a do portal (em /verificar), ou repita com --key.',
    "INTACT, ORIGIN NOT CONFIRMED: the file agrees with the key that it carries, and anyone can make a key.\nCompare the fingerprint below with the portal's (at /verificar), or run again with --key.",
    'ÍNTEGRO, ORIGEN NO CONFIRMADO: el archivo coincide con la clave que él mismo trae, y cualquiera puede crear una clave.\nCompare la huella de abajo con la del portal (en /verificar), o repita con --key.',
  ),
};

const labels = {
  key: text('Impressão digital da chave', 'Key fingerprint', 'Huella de la clave'),
  document: text('Documento', 'Document', 'Documento'),
  company: text('Empresa', 'Company', 'Empresa'),
  signed: text('Assinou', 'Signed', 'Firmó'),
  paper: text('Assinou em papel', 'Signed on paper', 'Firmó en papel'),
  refused: text('Recusou-se a assinar', 'Refused to sign', 'Se negó a firmar'),
  sealedAt: text('Selado em (Brasília)', 'Sealed at (Brasília)', 'Sellado el (Brasilia)'),
  code: text('Código de verificação', 'Verification code', 'Código de verificación'),
  original: text('SHA-256 do original', "Original's SHA-256", 'SHA-256 del original'),
  certificate: text('Certificado', 'Certificate', 'Certificado'),
  events: text('Eventos', 'Events', 'Eventos'),
  bundle: text('Dossiê', 'Bundle', 'Expediente'),
  createdAt: text('Gerado em (Brasília)', 'Made at (Brasília)', 'Generado el (Brasilia)'),
  files: text('Arquivos', 'Files', 'Archivos'),
  omitted: text('Seções que ficaram de fora', 'Sections left out', 'Secciones que quedaron fuera'),
  separate: text(
    'Este PDF traz só as evidências. Compare o seu documento com o SHA-256 do original',
    "This PDF has only the evidence. Compare your document with the original's SHA-256",
    'Este PDF trae solo las evidencias. Compare su documento con el SHA-256 del original',
  ),
  withheld: text('Eventos com texto omitido', 'Events with their text withheld', 'Eventos con el texto omitido'),
};

type Fact = [label: keyof typeof labels, value: string | number | null];

const timeOf = (instant: string): string => formatInstant(new Date(instant));

function factsOf(proof: Proof): Fact[] {
  if (proof.kind === 'bundle' && proof.about) {
    return [
      ['bundle', proof.about.title],
      ['createdAt', timeOf(proof.about.createdAt)],
      ['files', proof.counts.files],
      ['events', proof.counts.events],
      ['withheld', proof.counts.withheldEvents || null],
      ['omitted', proof.about.omitted.join('; ') || null],
    ];
  }
  if (proof.kind !== 'sealed-pdf' || !proof.manifest) return [];
  const { sheet, sealedAt, original } = proof.manifest;
  return [
    ['document', sheet.title],
    ['company', sheet.company.name],
    ...sheet.signers.map(({ outcome, name, capacity, at }): Fact => [outcome, `${name} (${capacity}), ${timeOf(at)}`]),
    ['sealedAt', timeOf(sealedAt)],
    ['code', sheet.code],
    ['events', proof.events],
    [original.separate ? 'separate' : 'original', original.sha256],
    ['certificate', proof.certificate?.subject ?? null],
  ];
}

/** What a file says of itself must not steer the terminal, or pass for a line of the verdict. */
const harmless = (value: string | number): string => String(value).replace(/[\p{C}\p{Zl}\p{Zp}]/gu, '\ufffd');

export function proofAsText(proof: Proof, trust: Trust, language: Language): string {
  // What a failed file claims is left out, so that nobody quotes it as checked.
  const facts: Fact[] = [['key', proof.keyFingerprint], ...(proof.valid ? factsOf(proof) : [])];
  const lines = facts.flatMap(([label, value]) =>
    value === null ? [] : `${labels[label][language]}: ${harmless(value)}`,
  );
  const verdict = [
    (proof.valid ? passed[trust] : failed)[language],
    ...proof.faults.map(({ message }) => `- ${message}`),
  ];
  return [verdict.join('\n'), lines.join('\n')].filter(Boolean).join('\n\n');
}
