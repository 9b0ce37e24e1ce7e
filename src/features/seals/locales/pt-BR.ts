const messages = {
  title: 'Selo e chaves',
  description: 'O que permite a qualquer pessoa conferir os documentos assinados e os dossiês deste portal.',
  verify: 'Verificar um documento',
  certificate: {
    title: 'Certificado do selo',
    description:
      'Sela cada PDF depois da última assinatura. O selo prova a integridade do arquivo; não é assinatura qualificada (ICP-Brasil) de nenhuma das partes.',
    download: 'Baixar certificado',
    none: 'Ainda não há certificado. O portal gera um ao selar o próximo documento.',
    subject: 'Titular',
    issuer: 'Emissor',
    origin: 'Origem',
    operator: 'Instalado por quem opera o portal',
    generated: 'Gerado e renovado pelo portal',
    validFrom: 'Válido desde',
    validUntil: 'Válido até',
    fingerprint: 'Impressão digital (SHA-256)',
    fingerprintHint: 'É a mesma impressa no registro de assinaturas de cada PDF que ele sela.',
    selfSigned:
      'Leitores de PDF mostram que o arquivo não foi alterado, mas dizem que o emissor é desconhecido. Para evitar o aviso, quem opera o portal pode instalar um certificado de uma autoridade em que o leitor confie.',
    lapsed:
      'O certificado de {{subject}} está fora da validade ({{from}} a {{until}}). Até que quem opera o portal o troque, os documentos são selados com um certificado gerado pelo portal.',
  },
  keys: {
    title: 'Chaves públicas',
    description:
      'Guarde uma cópia fora do portal. Com ela, PDFs selados e dossiês podem ser conferidos sem internet, mesmo que o portal deixe de existir.',
    download: 'Baixar chaves',
    fileName: 'chaves.json',
    command: 'cracha verify ARQUIVO --key chaves.json',
    whole: 'A chave, como aparece nos dossiês (Ed25519): {{key}}',
    current: 'Chave atual (SHA-256)',
    currentHint: 'Assina as evidências de hoje.',
    earlier: 'Chave anterior (SHA-256)',
    earlierHint: 'Continua valendo para o que assinou.',
  },
};
export default messages;

declare module 'i18next' {
  interface ResourceNamespaceMap {
    seals: typeof messages;
  }
}
