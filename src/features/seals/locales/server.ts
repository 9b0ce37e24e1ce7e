import { refusalsFrom } from '../../../platform/server/refusal.ts';
import { type Text, text } from '../../../rules/language.ts';

const ofFile = (detail: Text) => ({ status: 422, detail }) as const;

export const refuse = refusalsFrom({
  NOT_A_PDF: ofFile(
    text(
      '"{file}" não é um PDF. Salve o documento como PDF e envie de novo.',
      '"{file}" is not a PDF. Save the document as a PDF and send it again.',
      '"{file}" no es un PDF. Guarde el documento como PDF y envíelo de nuevo.',
    ),
  ),
  PDF_TRUNCATED: ofFile(
    text(
      '"{file}" está incompleto: falta o final do arquivo. Baixe ou gere o PDF de novo.',
      '"{file}" is incomplete: the end of the file is missing. Download or make the PDF again.',
      '"{file}" está incompleto: falta el final del archivo. Descargue o genere el PDF de nuevo.',
    ),
  ),
  PDF_LOCKED: ofFile(
    text(
      '"{file}" pede senha para abrir. Envie uma cópia sem senha.',
      '"{file}" needs a password to open. Send a copy without one.',
      '"{file}" pide contraseña para abrirse. Envíe una copia sin contraseña.',
    ),
  ),
  PDF_RESTRICTED: ofFile(
    text(
      '"{file}" está protegido por uma senha de permissões, e não pode receber o selo. Envie uma cópia sem proteção.',
      '"{file}" is protected by a permissions password, and cannot take the seal. Send an unprotected copy.',
      '"{file}" está protegido por una contraseña de permisos y no puede recibir el sello. Envíe una copia sin protección.',
    ),
  ),
  PDF_DAMAGED: ofFile(
    text(
      '"{file}" está danificado e não poderia ser selado. Abra-o, imprima como PDF e envie a nova cópia.',
      '"{file}" is damaged and could not be sealed. Open it, print it to PDF and send the new copy.',
      '"{file}" está dañado y no se podría sellar. Ábralo, imprímalo como PDF y envíe la nueva copia.',
    ),
  ),
  PDF_XFA: ofFile(
    text(
      '"{file}" é um formulário XFA, que cada leitor mostra de um jeito. Imprima-o como PDF e envie a nova cópia.',
      '"{file}" is an XFA form, which each reader shows differently. Print it to PDF and send the new copy.',
      '"{file}" es un formulario XFA, que cada lector muestra de otra forma. Imprímalo como PDF y envíe la nueva copia.',
    ),
  ),
  PDF_PORTFOLIO: ofFile(
    text(
      '"{file}" é um portfólio com vários arquivos. Envie cada documento no seu próprio PDF.',
      '"{file}" is a portfolio of several files. Send each document as its own PDF.',
      '"{file}" es un portafolio con varios archivos. Envíe cada documento en su propio PDF.',
    ),
  ),
  PDF_TOO_LONG: ofFile(
    text(
      '"{file}" passa do limite de {pages} páginas. Divida o documento.',
      '"{file}" is over the limit of {pages} pages. Split the document.',
      '"{file}" supera el límite de {pages} páginas. Divida el documento.',
    ),
  ),
  PDF_TOO_LARGE: {
    status: 413,
    detail: text(
      '"{file}" passa do limite de {megabytes} MB. Reduza ou divida o documento.',
      '"{file}" is over the limit of {megabytes} MB. Shrink or split the document.',
      '"{file}" supera el límite de {megabytes} MB. Reduzca o divida el documento.',
    ),
  },
});
