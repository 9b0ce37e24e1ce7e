import { text } from '../../../rules/language.ts';

/** Evidence quotes these words under this version. Change one, and change the other. */
export const consent = {
  version: '1',
  text: text(
    'Li o documento até o fim e quero assiná-lo. Aceito esta assinatura eletrônica, feita sem certificado ICP-Brasil, como prova de autoria e integridade (MP 2.200-2/2001, art. 10, § 2º). Sei que meu nome, CPF, endereço IP, aparelho e horário ficam registrados e constam da via de cada signatário.',
    'I have read the document to the end and wish to sign it. I accept this electronic signature, made without an ICP-Brasil certificate, as proof of authorship and integrity (MP 2.200-2/2001, art. 10, § 2). I know that my name, CPF, IP address, device and the time are recorded, and appear in every signer’s copy.',
    'Leí el documento hasta el final y quiero firmarlo. Acepto esta firma electrónica, hecha sin certificado ICP-Brasil, como prueba de autoría e integridad (MP 2.200-2/2001, art. 10, § 2). Sé que mi nombre, CPF, dirección IP, dispositivo y hora quedan registrados y constan en la copia de cada firmante.',
  ),
};
