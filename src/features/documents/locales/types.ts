import { type Text, text } from '../../../rules/language.ts';
import type { DocumentTypeKey } from '../schemas.ts';

/** The usual types are stored in Portuguese, and read in the reader's language until someone renames them. */
export const usualTypeNames: Record<DocumentTypeKey, Text> = {
  identity: text('Documento de identidade', 'Identity document', 'Documento de identidad'),
  cpf: text('CPF', 'CPF', 'CPF'),
  'work-card': text('Carteira de trabalho (CTPS)', 'Work card (CTPS)', 'Libreta de trabajo (CTPS)'),
  'proof-of-address': text('Comprovante de residência', 'Proof of address', 'Comprobante de domicilio'),
  photo: text('Foto 3x4', 'ID photo', 'Foto de carné'),
  'voter-card': text('Título de eleitor', 'Voter card', 'Credencial de elector'),
  'military-certificate': text('Certificado de reservista', 'Military certificate', 'Certificado militar'),
  'civil-certificate': text(
    'Certidão de nascimento ou casamento',
    'Birth or marriage certificate',
    'Certificado de nacimiento o matrimonio',
  ),
  education: text('Comprovante de escolaridade', 'Proof of education', 'Comprobante de estudios'),
  dependents: text('Documentos de dependentes', "Dependants' papers", 'Documentos de dependientes'),
  'bank-details': text('Comprovante de conta bancária', 'Proof of bank account', 'Comprobante de cuenta bancaria'),
  'driving-licence': text('Carteira de motorista (CNH)', 'Driving licence (CNH)', 'Licencia de conducir (CNH)'),
  training: text('Certificado de treinamento', 'Training certificate', 'Certificado de capacitación'),
  'occupational-exam': text('Exame ocupacional (ASO)', 'Occupational exam (ASO)', 'Examen ocupacional (ASO)'),
  'medical-certificate': text('Atestado médico', 'Medical note', 'Certificado médico'),
  'employment-contract': text('Contrato de trabalho', 'Employment contract', 'Contrato de trabajo'),
  'contract-amendment': text('Aditivo contratual', 'Contract amendment', 'Adenda al contrato'),
  agreement: text('Termo ou acordo', 'Statement or agreement', 'Declaración o acuerdo'),
  'internal-rules': text(
    'Regulamento ou política interna',
    'Internal rules or policy',
    'Reglamento o política interna',
  ),
  'protective-equipment': text('Ficha de entrega de EPI', 'Protective equipment record', 'Ficha de entrega de EPP'),
  disciplinary: text('Advertência ou suspensão', 'Warning or suspension', 'Amonestación o suspensión'),
  termination: text('Documento de rescisão', 'Termination paper', 'Documento de rescisión'),
  other: text('Outros documentos', 'Other documents', 'Otros documentos'),
};
