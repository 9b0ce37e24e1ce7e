import { Button } from '@mantine/core';
import { IconEye, IconEyeOff } from '@tabler/icons-react';
import type { ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import { client } from '../../../platform/web/api/client.ts';
import { confirm } from '../../../platform/web/dialogs/confirm.ts';
import { showSuccess } from '../../../platform/web/feedback/toast.ts';
import type { Delivery, DeliveryProps, KindPath } from './delivery.ts';

/** Asks first, and resolves to whether the change was made. */
export function useVisibility(kind: KindPath): (deliveries: Delivery[], act: 'hide' | 'show') => Promise<boolean> {
  const { t } = useTranslation('deliveries');
  return async (deliveries, act) => {
    const count = deliveries.length;
    const body = { ids: deliveries.map(({ id }) => id), hidden: act === 'hide' };
    const changed = await confirm({
      title: t(`visibility.${act}.title`, { count }),
      message: t(`visibility.${act}.message`, { count }),
      confirmLabel: t(`visibility.${act}.button`),
      action: () => client.POST(`/api/v1/${kind}/visibility`, { body }),
    });
    if (changed) showSuccess(t(`visibility.${act}.done`, { count }));
    return changed;
  };
}

export function VisibilityButton({ kind, delivery }: DeliveryProps): ReactElement | null {
  const { t } = useTranslation('deliveries');
  const change = useVisibility(kind);
  if (!delivery.can.hide) return null;
  const [act, Icon] = delivery.hidden ? (['show', IconEye] as const) : (['hide', IconEyeOff] as const);
  return (
    <Button variant="default" leftSection={<Icon size={18} aria-hidden />} onClick={() => change([delivery], act)}>
      {t(`visibility.${act}.button`)}
    </Button>
  );
}
