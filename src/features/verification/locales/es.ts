import type { Translation } from '../../../platform/web/i18n/translation.ts';
import type portuguese from './pt-BR.ts';

export default {
  title: 'Verificar documento',
  description:
    'Compruebe si un documento firmado, un comprobante o un expediente salió de este portal y no fue alterado.',
  again: 'Hacer otra verificación',
  checking: 'Verificando…',
  limit: 'Las firmas de este portal son electrónicas, simples o avanzadas. No son firmas calificadas (ICP-Brasil).',
  file: {
    title: 'Por archivo',
    description: 'Muestra si algo fue alterado. El archivo no se guarda.',
    drop: 'Suelte aquí el PDF sellado o el expediente',
    'sealed-pdf': 'Documento auténtico',
    bundle: 'Expediente auténtico',
    valid: 'Salió de este portal, y nada fue alterado desde entonces.',
    validBundle: 'Salió de este portal, y ninguno de sus archivos fue alterado, quitado ni agregado.',
    evidence: 'Registro de firmas auténtico',
    separate: 'Este PDF trae solo las evidencias. El documento firmado es el archivo que tiene este código.',
    omitted: 'Se generó sin estas secciones: {{names}}.',
    noRecord: 'El portal ya no guarda este documento, así que no puede decir si fue sustituido.',
    withheld: 'Eventos con el texto omitido',
    invalid: 'El archivo no coincide',
    unknown: 'No fue posible verificar este archivo',
    more: 'Y {{amount}} más.',
    issuedAt: 'Emitido el (Brasilia)',
    certificate: 'Certificado del sello',
    files: 'Archivos verificados',
    events: 'Eventos verificados',
    sha256: 'Archivo enviado (SHA-256)',
    sha256Hint: 'Compárelo con los que muestra el código de verificación.',
  },
  code: {
    title: 'Por código',
    description: 'Está en el registro de firmas, al final del PDF, o en el comprobante.',
    label: 'Código de verificación',
    submit: 'Verificar',
    found: 'Registro encontrado',
    foundNext:
      'El código prueba que el registro de abajo existe, no que su copia sea fiel. Si tiene un PDF sellado, verifique también el archivo.',
  },
  record: {
    broken: 'Las evidencias que el portal guarda de este documento no coinciden. Avise a la empresa.',
    zone: '(Brasilia)',
    masked: 'Los nombres y CPF se muestran en parte, para proteger a las personas.',
    document: 'Documento original (SHA-256)',
    documentHint: 'Identifica exactamente lo que se presentó.',
    sealed: 'Archivo sellado (SHA-256)',
    sealedHint: 'Identifica el PDF con el registro de firmas.',
  },
} satisfies Translation<typeof portuguese>;
