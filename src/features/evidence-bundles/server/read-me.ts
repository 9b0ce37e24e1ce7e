import { describeBundleFault } from '../../../formats/evidence/bundle-faults.ts';
import type { Manifest } from '../../../formats/evidence/manifest.ts';
import { notesOn, omissionOf } from './notes.ts';
import type { Plan } from './plan.ts';

const howToVerify = ({ issuer, keys }: Manifest): string => `COMO CONFERIR

Guarde o ZIP como o recebeu. Com o Crachá, que é um programa livre, e sem internet:

    cracha verify ARQUIVO.zip --key CHAVE-PUBLICA-DA-EMPRESA

A resposta aponta cada arquivo alterado, removido ou acrescentado, e cada registro alterado ou removido.

Chave pública que assinou (Ed25519, base64url): ${keys[0]?.key}
Compare-a com a que a empresa publica em ${issuer}/verificar. Quem altera um dossiê pode assiná-lo de novo com outra chave: só essa comparação prova a origem.

SEM O CRACHÁ

1. Calcule o SHA-256 de manifest.json, em hexadecimal minúsculo.
2. manifest.sig traz, em base64url, a assinatura Ed25519 do texto "cracha-evidence-bundle-1:" seguido desse código.
3. Cada arquivo deve ter o tamanho e o SHA-256 que constam em "files", e não deve haver outros.
4. Em cada cadeia de "chains", o "hash" de um registro é o SHA-256 do seu "statement", e "signature" assina o texto desse hash. O "previous" de cada um é o hash do anterior; o do primeiro, o código do documento. O último hash é o "head".`;

export function readMe(plan: Plan, manifest: Manifest, inVolumes: boolean): string {
  const { title, omitted, problems } = manifest;
  const broken = problems.map((problem) => `- ${describeBundleFault(problem, 'pt-BR')}`);
  const paragraphs = [
    title,
    'Comece por indice.pdf, que lista cada documento e diz onde ele está.',
    ...notesOn(plan, inVolumes),
    omitted.length > 0 && omissionOf(omitted),
    broken.length > 0 && ['FALHAS ENCONTRADAS AO GERAR', '', ...broken].join('\n'),
    howToVerify(manifest),
  ];
  return `\ufeff${paragraphs.filter(Boolean).join('\n\n')}\n`.replaceAll('\n', '\r\n');
}
