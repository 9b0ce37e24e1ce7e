import { type Language, say, type Text, text } from '../../rules/language.ts';
import type { SealFault } from './verify-seal.ts';

const sentences: Record<SealFault['code'], Text> = {
  'not-sealed': text(
    'O arquivo não traz as evidências de um selo do Crachá: nunca foi selado, ou foi editado, impresso ou salvo de novo por outro programa. Se ele já tinha assinatura digital própria, verifique o PDF de evidências que o acompanha.',
    'The file does not carry the evidence of a Crachá seal: it was never sealed, or another program edited, printed or saved it again. If it already had a digital signature of its own, check the evidence PDF that goes with it.',
    'El archivo no trae las evidencias de un sello de Crachá: nunca fue sellado, u otro programa lo editó, imprimió o guardó de nuevo. Si ya tenía una firma digital propia, verifique el PDF de evidencias que lo acompaña.',
  ),
  'seal-missing': text(
    'O selo foi removido ou danificado.',
    'The seal was removed or damaged.',
    'El sello fue quitado o dañado.',
  ),
  'seal-altered': text(
    'A assinatura digital do selo foi alterada ou substituída.',
    "The seal's digital signature was altered or replaced.",
    'La firma digital del sello fue alterada o sustituida.',
  ),
  'bytes-altered': text(
    'O conteúdo do arquivo foi alterado depois de selado.',
    "The file's content was altered after it was sealed.",
    'El contenido del archivo fue alterado después de sellado.',
  ),
  'bytes-appended': text(
    'Há conteúdo acrescentado depois do selo (bytes: {bytes}), como uma anotação, uma edição ou outra assinatura. Ele pode mudar o que as páginas mostram.',
    'Something was appended after the seal (bytes: {bytes}), such as a note, an edit or another signature. It can change what the pages show.',
    'Hay contenido agregado después del sello (bytes: {bytes}), como una nota, una edición u otra firma. Puede cambiar lo que muestran las páginas.',
  ),
  'other-certificate': text(
    'O certificado do selo não é o que consta nas evidências: o arquivo foi selado de novo, ou o certificado foi alterado.',
    "The seal's certificate is not the one that the evidence names: the file was sealed again, or the certificate was altered.",
    'El certificado del sello no es el que consta en las evidencias: el archivo fue sellado de nuevo, o el certificado fue alterado.',
  ),
  'evidence-unreadable': text(
    'As evidências anexadas foram danificadas e não podem ser lidas.',
    'The attached evidence was damaged and cannot be read.',
    'Las evidencias adjuntas fueron dañadas y no se pueden leer.',
  ),
  'manifest-altered': text(
    'O manifesto das evidências (título, signatários, resumos e chaves) foi alterado: a assinatura dele não confere.',
    "The evidence's manifest (title, signers, hashes and keys) was altered: its signature does not match.",
    'El manifiesto de las evidencias (título, firmantes, resúmenes y claves) fue alterado: su firma no coincide.',
  ),
  'original-altered': text(
    'O documento original anexado foi alterado ou removido.',
    'The attached original was altered or removed.',
    'El documento original adjunto fue alterado o quitado.',
  ),
  'foreign-key': text(
    'O arquivo foi assinado com uma chave diferente da esperada: vem de outra instalação, ou foi forjado.',
    'The file was signed with a key other than the expected one: it comes from another installation, or was forged.',
    'El archivo fue firmado con una clave distinta de la esperada: viene de otra instalación, o fue falsificado.',
  ),
  'event-altered': text(
    'O evento {sequence} foi alterado.',
    'Event {sequence} was altered.',
    'El evento {sequence} fue alterado.',
  ),
  'event-missing': text(
    'O evento {sequence} foi removido.',
    'Event {sequence} was removed.',
    'El evento {sequence} fue quitado.',
  ),
  'event-of-another-document': text(
    'O evento {sequence} pertence a outro documento.',
    'Event {sequence} belongs to another document.',
    'El evento {sequence} pertenece a otro documento.',
  ),
  'event-unsigned': text(
    'A assinatura do evento {sequence} não confere.',
    'The signature of event {sequence} does not match.',
    'La firma del evento {sequence} no coincide.',
  ),
  'unknown-key': text(
    'O evento {sequence} foi assinado com uma chave desconhecida.',
    'Event {sequence} was signed with an unknown key.',
    'El evento {sequence} fue firmado con una clave desconocida.',
  ),
};

export const describeSealFault = (fault: SealFault, language: Language): string =>
  say(sentences[fault.code], language, { ...fault });
