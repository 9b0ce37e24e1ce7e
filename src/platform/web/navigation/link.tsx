import { useRouter } from '@tanstack/react-router';
import type { ComponentProps, MouseEvent, ReactElement } from 'react';

export interface LinkProps extends Omit<ComponentProps<'a'>, 'href'> {
  /** A whole path, with any query string. */
  to: string;
}

/** A link inside the portal. Mantine components take it as `component={Link}`. */
export function Link({ to, onClick, ...props }: LinkProps): ReactElement {
  const router = useRouter();

  function follow(event: MouseEvent<HTMLAnchorElement>): void {
    onClick?.(event);
    const opensElsewhere = event.metaKey || event.ctrlKey || event.shiftKey || event.altKey || props.target;
    if (event.defaultPrevented || opensElsewhere) return;
    event.preventDefault();
    void router.navigate({ href: to });
  }

  return <a {...props} href={to} onClick={follow} />;
}
