import { CloseButton } from '@mantine/core';
import { IconAlertCircleFilled, IconCircleCheckFilled } from '@tabler/icons-react';
import { type ReactElement, useEffect } from 'react';
import { useTranslation } from 'react-i18next';
import { useStore } from '../store.ts';
import { dismissToast, type Toast, toastStore, wordsOf } from './toast.ts';
import classes from './toasts.module.css';

export function Toasts(): ReactElement {
  return (
    <div className={`${classes.stack} no-print`} aria-live="polite">
      {useStore(toastStore).map((toast) => (
        <ToastCard key={wordsOf(toast)} toast={toast} />
      ))}
    </div>
  );
}

function ToastCard({ toast }: { toast: Toast }): ReactElement {
  const { t } = useTranslation();
  const failed = toast.tone === 'danger';
  const Icon = failed ? IconAlertCircleFilled : IconCircleCheckFilled;

  useEffect(() => {
    const timer = setTimeout(() => dismissToast(toast), failed ? 15_000 : 5000);
    return () => clearTimeout(timer);
  }, [toast, failed]);

  return (
    <div className={classes.toast} role={failed ? 'alert' : 'status'}>
      <Icon size={20} color={`var(--mantine-color-${failed ? 'red' : 'green'}-text)`} aria-hidden />
      <div className={classes.words}>
        <strong>{toast.title}</strong>
        {toast.detail && <span>{toast.detail}</span>}
      </div>
      <CloseButton my={-4} aria-label={t('action.close')} onClick={() => dismissToast(toast)} />
    </div>
  );
}
