import { type Language, say, type Text, text } from '../../rules/language.ts';

const sentences = {
  'damaged-zip': text(
    'O arquivo não é um ZIP, está incompleto ou tem partes fora do seu índice.',
    'The file is not a ZIP, is cut short, or has parts outside its directory.',
    'El archivo no es un ZIP, está incompleto o tiene partes fuera de su índice.',
  ),
  'too-large': text(
    'O ZIP declara um conteúdo grande demais para o seu tamanho, e não foi aberto.',
    'The ZIP declares contents too large for its size, and was not opened.',
    'El ZIP declara un contenido demasiado grande para su tamaño, y no se abrió.',
  ),
  'not-a-bundle': text(
    'Este ZIP não é um dossiê: não tem manifest.json.',
    'This ZIP is not an evidence bundle: it has no manifest.json.',
    'Este ZIP no es un expediente: no tiene manifest.json.',
  ),
  'manifest-missing': text(
    'O manifesto (manifest.json) foi removido.',
    'The manifest (manifest.json) was removed.',
    'El manifiesto (manifest.json) fue eliminado.',
  ),
  'manifest-unreadable': text(
    'O manifesto (manifest.json) está ilegível ou é de um formato desconhecido.',
    'The manifest (manifest.json) is unreadable, or of an unknown format.',
    'El manifiesto (manifest.json) es ilegible o de un formato desconocido.',
  ),
  'manifest-changed': text(
    'O manifesto (manifest.json) não confere com a sua assinatura: um dos dois foi alterado.',
    'The manifest (manifest.json) does not match its signature: one of the two was changed.',
    'El manifiesto (manifest.json) no coincide con su firma: uno de los dos fue alterado.',
  ),
  'signature-missing': text(
    'A assinatura do manifesto (manifest.sig) foi removida ou está ilegível.',
    "The manifest's signature (manifest.sig) was removed or is unreadable.",
    'La firma del manifiesto (manifest.sig) fue eliminada o es ilegible.',
  ),
  'another-key': text(
    'O dossiê foi assinado com uma chave diferente da esperada: vem de outra instalação, ou foi forjado.',
    'The bundle was signed with a key other than the expected one: it comes from another installation, or was forged.',
    'El expediente se firmó con una clave distinta de la esperada: viene de otra instalación, o fue falsificado.',
  ),
  'file-changed': text('Arquivo alterado: {path}', 'File changed: {path}', 'Archivo alterado: {path}'),
  'file-missing': text('Arquivo removido: {path}', 'File removed: {path}', 'Archivo eliminado: {path}'),
  'file-added': text('Arquivo acrescentado: {path}', 'File added: {path}', 'Archivo agregado: {path}'),
  'file-repeated': text(
    'Há mais de um arquivo com o nome {path}',
    'More than one file is named {path}',
    'Hay más de un archivo con el nombre {path}',
  ),
  'file-unavailable': text(
    'Arquivo que não pôde ser lido ou gerado: {path}',
    'File that could not be read or made: {path}',
    'Archivo que no se pudo leer o generar: {path}',
  ),
  'stored-file-changed': text(
    'Arquivo diferente do que foi guardado: {path}',
    'File differs from what was stored: {path}',
    'Archivo distinto del que se guardó: {path}',
  ),
  'chain-unreadable': text('Registros ilegíveis: {path}', 'Unreadable events: {path}', 'Registros ilegibles: {path}'),
  'event-altered': text(
    'O registro {sequence} foi alterado ou está fora de lugar: {path}',
    'Event {sequence} was altered or is out of place: {path}',
    'El registro {sequence} fue alterado o está fuera de lugar: {path}',
  ),
  'event-missing': text(
    'O registro {sequence} foi removido: {path}',
    'Event {sequence} was removed: {path}',
    'El registro {sequence} fue eliminado: {path}',
  ),
  'event-of-another-document': text(
    'O registro {sequence} é de outro documento: {path}',
    'Event {sequence} is about another document: {path}',
    'El registro {sequence} es de otro documento: {path}',
  ),
  'event-unsigned': text(
    'O registro {sequence} não confere com a sua assinatura: {path}',
    'Event {sequence} does not match its signature: {path}',
    'El registro {sequence} no coincide con su firma: {path}',
  ),
  'unknown-key': text(
    'O registro {sequence} foi assinado com uma chave desconhecida: {path}',
    'Event {sequence} was signed with an unknown key: {path}',
    'El registro {sequence} se firmó con una clave desconocida: {path}',
  ),
} satisfies Record<string, Text>;

const alreadyAtBuild = text(
  'Já quando o dossiê foi gerado. {fault}',
  'Already so when the bundle was built. {fault}',
  'Ya era así al generar el expediente. {fault}',
);

export interface BundleFault {
  code: keyof typeof sentences;
  path?: string | undefined;
  /** The event's place in the chain at `path`, from 1. */
  sequence?: number | undefined;
  /** The manifest itself reports it: the portal's records were already so. */
  atBuild?: boolean;
}

/** A path comes from the ZIP, so whatever could steer a terminal or reorder the line is taken out of it. */
export function describeBundleFault({ code, path = '', sequence, atBuild }: BundleFault, language: Language): string {
  const values = { path: path.slice(0, 400).replace(/\p{C}/gu, '\ufffd'), sequence: String(sequence) };
  const fault = say(sentences[code], language, values);
  return atBuild ? say(alreadyAtBuild, language, { fault }) : fault;
}
