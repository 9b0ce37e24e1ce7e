import { Button, Stack, Text } from '@mantine/core';
import { type ReactElement, useDeferredValue, useMemo, useState } from 'react';
import { useTranslation } from 'react-i18next';
import { Dialog } from '../../../../platform/web/dialogs/dialog.tsx';
import { useDialog } from '../../../../platform/web/dialogs/use-dialog.ts';
import { Section } from '../../../../platform/web/page/section.tsx';
import { type Choice, type Limits, largestAmount } from '../../../../rules/loans/fit.ts';
import { type Pricing, simulate } from '../../../../rules/loans/simulate.ts';
import { formatMoney } from '../../../../rules/money.ts';
import type { Margin, OfferView } from '../../schemas.ts';
import { Cost, PlannedSchedule } from '../cost.tsx';
import { GoodToKnow } from '../good-to-know.tsx';
import { Answer, WouldFit } from './answer.tsx';
import { Choosers } from './choosers.tsx';
import { MarginSection } from './margin-section.tsx';
import { RequestForm } from './request-form.tsx';

/** Modest on purpose: the first figure shown should not suggest borrowing all that fits. */
function firstChoice(limits: Limits, pricing: Pricing): Choice {
  const instalments = Math.min(Math.max(6, limits.minInstalments), limits.maxInstalments);
  const most = largestAmount(instalments, limits, pricing) ?? 0;
  return { amount: Math.max(limits.minAmount, Math.min(100_000, most)), instalments };
}

/** It works the figures out here, with the server's own code, so that they follow the finger on a slow connection. */
export function Simulator({ terms, margin }: { terms: NonNullable<OfferView['terms']>; margin: Margin }): ReactElement {
  const { t } = useTranslation('loans');
  const { pricing, minAmount, maxAmount } = terms;
  const { free } = margin;
  const limits = useMemo(() => ({ ...terms, free }), [terms, free]);
  const [chosen, choose] = useState(() => firstChoice(limits, pricing));
  const choice = useDeferredValue(chosen);
  const asking = useDialog();

  const isInRange = choice.amount >= minAmount && choice.amount <= maxAmount;
  const simulation = useMemo(
    () => (isInRange ? simulate(choice.amount, choice.instalments, pricing) : null),
    [isInRange, choice, pricing],
  );
  const fits = simulation !== null && simulation.instalment <= free;
  const why = simulation
    ? t('fit.overMargin', { free: formatMoney(free) })
    : t('fit.outOfRange', { least: formatMoney(minAmount), most: formatMoney(maxAmount) });

  return (
    <>
      <Section>
        <Choosers choice={chosen} limits={limits} onChange={choose} />
        <Stack gap="sm" aria-live="polite">
          {simulation && <Answer simulation={simulation} />}
          {fits ? (
            <Text size="sm">{t('fit.fits', { left: formatMoney(free - simulation.instalment) })}</Text>
          ) : (
            <WouldFit why={why} choice={choice} limits={limits} pricing={pricing} onChoose={choose} />
          )}
        </Stack>
      </Section>
      {simulation && (
        <Section title={t('cost.title')}>
          <Cost simulation={simulation} />
          <PlannedSchedule simulation={simulation} />
        </Section>
      )}
      <MarginSection margin={margin} />
      <GoodToKnow conditions={terms.conditions} payoutOn={pricing.payoutOn} />
      <Stack gap="xs">
        <Button size="md" disabled={!fits} onClick={() => asking.open()}>
          {t('simulator.ask')}
        </Button>
        <Text size="sm" ta="center">
          {fits ? t('simulator.notYetBound') : why}
        </Text>
      </Stack>
      <Dialog dialog={asking} title={t('simulator.ask')} description={t('simulator.notYetBound')}>
        {simulation && <RequestForm simulation={simulation} onCancel={asking.close} />}
      </Dialog>
    </>
  );
}
