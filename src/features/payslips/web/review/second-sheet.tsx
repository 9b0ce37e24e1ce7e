import { Button, Stack, Text } from '@mantine/core';
import { IconFilePlus, IconReplace } from '@tabler/icons-react';
import type { ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import { Choice } from '../../../../platform/web/display/choice.tsx';
import { formatMoney } from '../../../../rules/money.ts';
import { type Decision, holdOf, type PayslipProps, useDecision } from './reviewed-payslip.ts';

const amountOf = (net: number | null): string => (net === null ? '—' : formatMoney(net));

/** Correction or additional? Each answer shows the net pay that the worker will end up seeing. */
export function SecondSheet({ onClose, ...props }: PayslipProps & { onClose?: () => void }): ReactElement {
  const { t } = useTranslation(['payslips/web/review', 'common']);
  const decision = useDecision(props);
  const { existing, file } = props.payslip;
  // Two payslips of one file cannot both correct the same published one.
  const replaceable = holdOf(props.payslip) === 'TWICE_IN_FILE' ? [] : existing;
  const answer = (said: Decision): { loading: boolean; onClick: () => void } => ({
    loading: decision.isPending && decision.variables.replacesId === said.replacesId,
    onClick: () => decision.mutate(said, { onSuccess: () => onClose?.() }),
  });

  return (
    <Stack gap="xs">
      {replaceable.map(({ id, sequence, net }) => (
        <Choice
          key={id}
          icon={IconReplace}
          title={replaceable.length > 1 ? t('second.correctsNumber', { sequence }) : t('second.corrects')}
          detail={
            net !== null && net === file.net
              ? t('second.sameNet', { amount: amountOf(net) })
              : t('second.correctsDetail', { before: amountOf(net), after: amountOf(file.net) })
          }
          {...answer({ second: 'correction', replacesId: id })}
        />
      ))}
      <Choice
        icon={IconFilePlus}
        title={t('second.adds')}
        detail={t('second.addsDetail', { amount: amountOf(file.net) })}
        {...answer({ second: 'additional' })}
      />
      {replaceable.length > 0 && (
        <Text fz={13} c="dimmed">
          {t('second.kept')}
        </Text>
      )}
      {onClose && (
        <Button variant="default" ml="auto" onClick={onClose}>
          {t('common:action.cancel')}
        </Button>
      )}
    </Stack>
  );
}
