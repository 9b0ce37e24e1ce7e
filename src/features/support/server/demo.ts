import type { DemoStage } from '../../customers/server/index.ts';
import { fillDesk } from './desk/demo.ts';
import { grantSupport, revokeSupport } from './grant-support.ts';
import { rateSystem } from './ratings.ts';

export async function fillSupport(stage: DemoStage): Promise<void> {
  const { cast, hr, as } = stage;
  await fillDesk(stage);
  await hr.transaction(async (context) => {
    const { id } = await grantSupport(context, {
      reason: 'Dúvida sobre a leitura do arquivo da folha (exemplo fictício)',
      hours: 4,
    });
    await revokeSupport(context, id);
  });
  const [, , worker] = cast.people;
  if (!worker) return;
  const comment = 'Achei o holerite fácil de ler no celular. (Avaliação fictícia.)';
  await (await as(worker, 'EMPREGADO')).transaction((context) => rateSystem(context, { score: 4, comment }));
}
